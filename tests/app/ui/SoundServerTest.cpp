#include "libaudio/sink/NotePlayer.h"
#include "libaudio/sink/PulseOutput.h"
#include "tests/support/PrivatePulse.h"

#include <array>
#include <cmath>
#include <optional>

namespace chaophone::test {
namespace {

/// The players against each kind of server, with no window between.
class AnyServer : public testing::TestWithParam<SoundServer> {
protected:
    AnyServer() {
        QObject::connect(&*player, &NotePlayer::moved, [this](double position) { playhead = position; });
        QObject::connect(&*player, &NotePlayer::troubled, [this](NotePlayer::Trouble what) { trouble = what; });
    }

    void startServer() {
        server.reset();
        // In stereo, as the two servers mix down to different levels.
        server.emplace(2, 10, GetParam());
    }

    /// A steady level, in which any hole shows.
    void play() {
        trouble.reset();
        playhead = 0;
        player->play(std::make_shared<FinishedSound>(
            std::make_shared<chaophone::Sound>(chaophone::Sound{std::vector<float>(std::size_t{48000} * 120, 0.25F)})));
    }

    template <class Condition>
    static bool soon(Condition holds) {
        return QTest::qWaitFor(holds, 30'000);
    }

    bool playsOnFor(double seconds) {
        return soon([this, end = playhead + seconds] { return playhead > end; });
    }

    static bool isHeard(float level = 0.25F) {
        return soon([level] {
            const auto matches = [level](float sample) { return std::abs(sample - level) < 1e-3; };
            return std::ranges::count_if(PrivatePulse::heard(), matches) > 4800;
        });
    }

    std::optional<PrivatePulse> server;
    std::optional<NotePlayer> player{std::in_place};
    double playhead = 0;
    std::optional<NotePlayer::Trouble> trouble;
};

INSTANTIATE_TEST_SUITE_P(Sound, AnyServer, testing::Values(SoundServer::PulseAudio, SoundServer::PipeWire),
                         [](const auto& kind) {
                             return kind.param == SoundServer::PipeWire ? "PipeWire" : "PulseAudio";
                         });

} // namespace

TEST_P(AnyServer, OneThatStartsLateIsFoundWithItsDevices) {
    play();
    ASSERT_TRUE(playsOnFor(0.2));
    EXPECT_EQ(trouble, NotePlayer::Trouble::NoDevice);

    startServer();
    play();
    EXPECT_TRUE(isHeard());
    EXPECT_EQ(trouble, std::nullopt);
    std::optional<std::vector<NotePlayer::Device>> devices;
    player->listDevices([&](const std::vector<NotePlayer::Device>& found) { devices = found; });
    ASSERT_TRUE(soon([&] { return devices.has_value(); }));
    ASSERT_EQ(devices->size(), 2U);
    EXPECT_EQ(devices->back().id, "spare");
    EXPECT_EQ(devices->back().name, "Spare");
}

TEST_P(AnyServer, ANewStrikeLeavesNoHole) {
    expectOneCleanRecording(
        [this] {
            startServer();
            play();
            ASSERT_TRUE(playsOnFor(0.4));
            for (int strike = 0; strike < 3; ++strike) {
                play();
                ASSERT_TRUE(playsOnFor(0.4));
            }
            const std::vector<float> heard = PrivatePulse::heard();
            ASSERT_GT(heard.size(), 48'000U);
            EXPECT_GT(std::ranges::min(std::span(heard).subspan(480, heard.size() - 960)), 0.1);
        },
        [this] { player->stop(); });
}

TEST_P(AnyServer, ANoteFollowsTheDefaultOutput) {
    startServer();
    PrivatePulse::ask({"set-default-sink", "spare"});
    ASSERT_TRUE(soon([] { return PrivatePulse::ask({"get-default-sink"}) == "spare"; }));
    server->record(2);
    play();
    ASSERT_TRUE(playsOnFor(0.5));
    EXPECT_TRUE(PrivatePulse::heard().empty());

    PrivatePulse::ask({"set-default-sink", "lab"});
    EXPECT_TRUE(isHeard());
    EXPECT_EQ(trouble, std::nullopt);
}

TEST_P(AnyServer, AChosenDeviceIsUsedAndOneThatIsGoneGivesWay) {
    startServer();
    player->setDevice("spare");
    play();
    ASSERT_TRUE(playsOnFor(0.5));
    EXPECT_TRUE(PrivatePulse::heard().empty());

    startServer();
    EXPECT_TRUE(soon([this] { return trouble == NotePlayer::Trouble::DeviceLost; }));
    player->setDevice("projector");
    play();
    EXPECT_TRUE(isHeard());
    EXPECT_EQ(trouble, std::nullopt);
}

TEST_P(AnyServer, ThePlayheadOutrunsOneThatHangsAndQuittingDoesNotWaitForIt) {
    startServer();
    play();
    ASSERT_TRUE(playsOnFor(0.3));
    server->signal(SIGSTOP);
    ASSERT_TRUE(playsOnFor(1));
    EXPECT_EQ(trouble, std::nullopt) << "The playhead must not wait until the server is given up.";
    EXPECT_TRUE(soon([this] { return trouble == NotePlayer::Trouble::DeviceLost; }));

    play();
    EXPECT_TRUE(soon([this] { return trouble == NotePlayer::Trouble::NoDevice; }));
    play();
    player.reset();
}

TEST_P(AnyServer, ANoteComesBackWithOneThatOnlyPaused) {
    startServer();
    play();
    ASSERT_TRUE(playsOnFor(0.3));
    server->signal(SIGSTOP);
    ASSERT_TRUE(playsOnFor(0.5));
    server->signal(SIGCONT);
    player->setGain(0.5);
    EXPECT_TRUE(isHeard(0.125F));
    EXPECT_EQ(trouble, std::nullopt);
}

TEST_P(AnyServer, TheInstrumentIsHeardAndLearnsOfItsEnd) {
    EXPECT_FALSE(openPulseOutput({}));
    startServer();
    const std::unique_ptr<BlockOutput> output = openPulseOutput("projector");
    ASSERT_TRUE(output);
    std::array<float, 96> block{};
    block.fill(0.25F);
    const auto writes = [&](int blocks) {
        for (; blocks > 0 && output->waitForRoom(block.size()); --blocks) {
            output->write(block);
        }
        return blocks == 0;
    };
    EXPECT_TRUE(writes(250));
    EXPECT_TRUE(isHeard());
    server->kill();
    EXPECT_FALSE(writes(250));
}

} // namespace chaophone::test
