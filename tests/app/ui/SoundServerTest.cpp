#include "libaudio/sink/AudioSink.h"
#include "libaudio/sink/Player.h"
#include "tests/support/Portability.h"
#include "tests/support/PrivatePulse.h"

#include <QRegularExpression>
#include <cmath>
#include <future>
#include <optional>

namespace chaophone::test {
namespace {

/// The players against each kind of server, with no window between.
class AnyServer : public testing::TestWithParam<SoundServer> {
protected:
    AnyServer() {
        QObject::connect(&*player, &Player::moved, [this](double position) { playhead = position; });
        QObject::connect(&*player, &Player::troubled, [this](Player::Trouble what) { trouble = what; });
    }

    void SetUp() override { SKIP_ON_WINDOWS("It starts a Unix sound server."); }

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
    std::optional<Player> player{std::in_place};
    double playhead = 0;
    std::optional<Player::Trouble> trouble;
};

using PulseServer = AnyServer;

INSTANTIATE_TEST_SUITE_P(Sound, AnyServer, testing::Values(SoundServer::PulseAudio, SoundServer::PipeWire),
                         [](const auto& kind) {
                             return kind.param == SoundServer::PipeWire ? "PipeWire" : "PulseAudio";
                         });

} // namespace

TEST_P(AnyServer, ItIsHeardAndListsItsDevices) {
    startServer();
    play();
    EXPECT_TRUE(isHeard());
    EXPECT_EQ(trouble, std::nullopt);
    std::promise<std::vector<AudioDevice>> listed;
    AudioSink::instance().listDevices([&](const std::vector<AudioDevice>& found) { listed.set_value(found); });
    const std::vector<AudioDevice> devices = listed.get_future().get();
    ASSERT_EQ(devices.size(), 2U);
    EXPECT_EQ(devices.back().id, "spare");
    EXPECT_EQ(devices.back().name, "Spare");
}

TEST_F(PulseServer, ANoteHasEnoughQueuedForABusyMoment) {
    server.emplace(2);
    play();
    EXPECT_TRUE(soon([] {
        const QRegularExpression queued(R"(Buffer Latency: (\d+))");
        return queued.match(PrivatePulse::ask({"list", "sink-inputs"})).captured(1).toInt() > 60'000;
    }));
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
    AudioSink::instance().setDevice("spare");
    play();
    ASSERT_TRUE(playsOnFor(0.5));
    EXPECT_TRUE(PrivatePulse::heard().empty());

    startServer();
    EXPECT_TRUE(soon([this] { return trouble == Player::Trouble::DeviceLost; }));
    AudioSink::instance().setDevice("projector");
    EXPECT_TRUE(isHeard());
    play();
    ASSERT_TRUE(playsOnFor(0.2));
    EXPECT_EQ(trouble, std::nullopt);
}

TEST_P(AnyServer, ThePlayheadOutrunsOneThatHangsAndQuittingDoesNotWaitForIt) {
    startServer();
    play();
    ASSERT_TRUE(playsOnFor(0.3));
    server->signal("STOP");
    ASSERT_TRUE(playsOnFor(1));
    EXPECT_EQ(trouble, std::nullopt) << "The playhead must not wait until the server is given up.";
    EXPECT_TRUE(soon([this] { return trouble == Player::Trouble::DeviceLost; }));

    play();
    EXPECT_TRUE(soon([this] { return trouble.has_value(); }));
    EXPECT_TRUE(playsOnFor(0.3));
    player.reset();
    // The server never answers, so the test would not end if this waited for it.
    AudioSink::shutDown();
}

TEST_P(AnyServer, ANoteComesBackWithOneThatOnlyPaused) {
    startServer();
    play();
    ASSERT_TRUE(playsOnFor(0.3));
    server->signal("STOP");
    ASSERT_TRUE(playsOnFor(0.5));
    server->signal("CONT");
    player->setGain(0.5);
    EXPECT_TRUE(isHeard(0.125F));
    EXPECT_EQ(trouble, std::nullopt);
}

} // namespace chaophone::test
