#include "libaudio/files/Midi.h"
#include "tests/support/Commands.h"
#include "tests/support/Listening.h"
#include "tests/support/MidiFiles.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QtEndian>
#include <map>

namespace chaophone::test {

namespace {

using testing::HasSubstr;

const std::string pureChain = "fput --set k3=0 --set start=mode --set touch=energy=1e-4:1e-2:log ";

using Opcodes = std::map<std::string, QString>;

/// By sfzformat.com: comments run to the end of a line, and a region inherits the opcodes of its group.
std::vector<Opcodes> regionsIn(QString text) {
    std::vector<Opcodes> regions;
    Opcodes group;
    Opcodes* open = &group;
    text.remove(QRegularExpression("//[^\n]*"));
    for (const QRegularExpressionMatch& word : QRegularExpression(R"(<(\w+)>|(\w+)=(\S+))").globalMatch(text)) {
        if (word.captured(1) == "region") {
            open = &regions.emplace_back(group);
        } else if (word.captured(1) == "group") {
            open = &(group = {});
        } else {
            (*open)[word.captured(2).toStdString()] = word.captured(3);
        }
    }
    return regions;
}

class Playback : public CommandFiles {
protected:
    std::vector<float> played(const QByteArray& midi, const std::string& source = pureChain) {
        put("a.mid", midi);
        outcome = runCli("play " + source + path("a.mid") + " -o " + path("a.wav"));
        EXPECT_EQ(outcome.status, cli::Success) << outcome.err;
        return samplesIn(path("a.wav"));
    }

    std::string refusal(const QByteArray& midi, const std::string& further = {}) {
        put("bad.mid", midi);
        const auto refused = runCli("play fput " + path("bad.mid") + " -o " + path("bad.wav") + further);
        EXPECT_EQ(refused.status, cli::BadInput);
        EXPECT_THAT(refused.err, HasSubstr("bad.mid"));
        EXPECT_FALSE(QFile::exists(folder.filePath("bad.wav")));
        return refused.err;
    }

    /// What a sampler plays for a key, before it shifts the pitch.
    std::vector<float> sampled(const Opcodes& region, int velocity) {
        std::vector<float> samples = samplesIn(path("pack") + '/' + region.at("sample").toStdString());
        const double decibels =
            region.at("amp_veltrack").toDouble() / 100 * 20 * std::log10(velocity * velocity / (127.0 * 127.0)) +
            (region.contains("volume") ? region.at("volume").toDouble() : 0);
        std::ranges::transform(samples, samples.begin(),
                               [&](float sample) { return static_cast<float>(sample * std::pow(10, decibels / 20)); });
        return samples;
    }

    decltype(runCli("")) outcome;
};

} // namespace

TEST_F(Playback, FollowsTempoPedalBendAndTheEndOfTheFile) {
    const std::vector<WrittenEvent> tempo{{1, {0xFF, 0x51, 3, 0x0F, 0x42, 0x40}}};
    // With a running status, a system's own message, and a last note that is never let go.
    const std::vector<WrittenEvent> notes{{0, {0xB0, 64, 127}},      {0, {0x90, 69, 100}},    {0.1, {69, 0}},
                                          {0.5, {0xF0, 2, 1, 0xF7}}, {0.5, {0xE0, 127, 127}}, {1, {0xB0, 64, 0}},
                                          {1.5, {0x91, 57, 100}},    {2, {0xFF, 0x2F, 0}}};
    const std::vector<float> sound = played(midiFile({tempo, notes}));
    EXPECT_NEAR(centsOff(stretchOf(sound, 0.15, 0.3), 440), 0, 0.3);
    EXPECT_NEAR(centsOff(stretchOf(sound, 0.55, 0.4), keyHertz(71)), 0, 0.3);
    EXPECT_EQ(std::ranges::max(stretchOf(sound, 1.31, 0.68)), 0);
    EXPECT_NEAR(centsOff(stretchOf(sound, 2.1, 0.5), 220), 0, 0.3);
    EXPECT_EQ(sound.size(), 158'400U);
    EXPECT_EQ(QJsonDocument::fromJson(outcome.out.c_str())["notes"], 2);
}

TEST_F(Playback, GivesTheSameBitsOnAnyThreadsInAWrapperAndAsFlac) {
    std::vector<WrittenEvent> track{{0.5, {0xB0, 1, 90}}, {0.7, {0xA0, 63, 127}}, {0, {0x99, 40, 100}}};
    for (int i = 0; i < 24; ++i) {
        addNote(track, 0.05 * i, 0.3, 50 + i, 5 * i + 5);
    }
    addNote(track, 0, 1, 3);
    const QByteArray midi = midiFile({track});
    const std::vector<float> one = played(midi, "double-pendulum --threads 1 ");
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("channel 10"), HasSubstr("range of pitch")));
    EXPECT_NEAR(std::max(std::ranges::max(one), -std::ranges::min(one)), 0.9, 1e-6);
    EXPECT_EQ(played("RIFF....RMIDdata...." + midi + "\x1a", "double-pendulum --threads 5 "), one);

    ASSERT_EQ(runCli("play double-pendulum " + path("a.mid") + " -o " + path("a.FLAC")).status, cli::Success);
    EXPECT_TRUE(contents("a.FLAC").startsWith("fLaC"));
    EXPECT_LT(largestGap(std::vector<double>(one.begin(), one.end()),
                         [&] {
                             const auto flac = samplesIn(path("a.FLAC"));
                             return std::vector<double>(flac.begin(), flac.end());
                         }()),
              3e-7);
    EXPECT_THAT(runCli("render fput -o " + path("b.mp3")).err, HasSubstr(".wav or .flac"));
    EXPECT_THAT(runCli("render fput --format float32 -o " + path("b.flac")).err, HasSubstr("floating-point"));
    EXPECT_THAT(runCli("play fput " + path("a.mid") + " -o " + path("a.mid")).err, HasSubstr("its own input"));
}

TEST_F(Playback, RefusesWhatIsDamagedOrBeyondALimit) {
    std::vector<WrittenEvent> track;
    addNote(track, 0, 1, 60);
    const QByteArray whole = midiFile({track});
    for (qsizetype size = 4; size < whole.size(); ++size) {
        EXPECT_THAT(refusal(whole.first(size)), HasSubstr("cut off"));
    }
    EXPECT_THAT(refusal("MIDI? No."), HasSubstr("not a MIDI file"));
    EXPECT_THAT(refusal(midiFile({{{0, {60, 100}}}})), HasSubstr("damaged"));
    EXPECT_THAT(refusal(midiFile({{{0, {0xC0, 5}}}})), HasSubstr("no notes"));
    EXPECT_THAT(refusal(whole + QByteArray(16 << 20, 0)), HasSubstr("16 MiB"));
    addNote(track, 3600, 1, 60);
    EXPECT_THAT(refusal(midiFile({track})), HasSubstr("an hour"));
    EXPECT_THAT(refusal(midiFile({std::vector<WrittenEvent>(257, {0, {0x90, 60, 100}})})), HasSubstr("256 voices"));
}

TEST(MidiReader, AnyChangedByteGivesAPieceInOrderOrAnError) {
    std::vector<WrittenEvent> track{{0.2, {0xFF, 0x51, 3, 1, 2, 3}}, {0.3, {0xF0, 2, 1, 0xF7}}};
    addNote(track, 0, 300, 60);
    const std::string whole = midiFile({track, track}).toStdString();
    int refused = 0;
    for (std::size_t place = 0; place < whole.size(); ++place) {
        for (int value = 0; value < 256; ++value) {
            std::string changed = whole;
            changed[place] = static_cast<char>(value);
            try {
                const MidiPiece piece = readMidi(changed);
                ASSERT_TRUE(std::ranges::is_sorted(piece.messages, {}, &TimedMessage::seconds) &&
                            std::isfinite(piece.seconds));
            } catch (const MidiError& error) {
                ++refused;
                ASSERT_LE(error.byte, whole.size());
            }
        }
    }
    EXPECT_GT(refused, 1000);
}

TEST_F(Playback, ASamplerFindsOneRegionATakeInTuneAndAtTheLoudnessOfTheVelocity) {
    const auto made =
        runCli("pack " + pureChain + "--set decay=0.8 --keys C3:G#4 --every 4 --layers 3 -o " + path("pack"));
    ASSERT_EQ(made.status, cli::Success) << made.err;
    const std::vector<Opcodes> regions = regionsIn(contents("pack/pack.sfz"));
    EXPECT_EQ(QJsonDocument::fromJson(made.out.c_str())["samples"], static_cast<int>(regions.size()));
    const auto serves = [](const Opcodes& region, int key, int velocity, int take) {
        const auto number = [&](const char* opcode) { return region.at(opcode).toInt(); };
        return number("lokey") <= key && key <= number("hikey") && number("lovel") <= velocity &&
               velocity <= number("hivel") && take % number("seq_length") + 1 == number("seq_position");
    };
    for (int key = 47; key <= 69; ++key) {
        for (int blow = 2; blow < 2 * 128; ++blow) {
            ASSERT_EQ(std::ranges::count_if(
                          regions, [&](const Opcodes& region) { return serves(region, key, blow / 2, blow % 2); }),
                      key >= 48 && key <= 68 ? 1 : 0);
        }
    }
    const double loudest = powerLevel(stretchOf(sampled(regions.back(), 127), 0, 0.3));
    for (const Opcodes& region : regions) {
        const int velocity = region.at("lovel").toInt();
        const std::vector<float> samples = sampled(region, velocity);
        EXPECT_NEAR(centsOff(stretchOf(samples, 0.05, 0.4), keyHertz(region.at("pitch_keycenter").toInt())), 0, 0.5);
        EXPECT_NEAR(powerLevel(stretchOf(samples, 0, 0.3)) - loudest, 40 * std::log10(velocity / 127.0), 0.5);
        const QByteArray bytes = contents("pack/" + region.at("sample"));
        EXPECT_EQ(bytes.at(bytes.indexOf("smpl") + 20), region.at("pitch_keycenter").toInt());
    }
}

TEST_F(Playback, LoopsHaveNoSeamAndChaosPartsTheTakes) {
    ASSERT_EQ(runCli("pack fput --preset drone --keys A2:A2 --layers 2 -o " + path("pack")).status, cli::Success);
    const std::vector<Opcodes> regions = regionsIn(contents("pack/pack.sfz"));
    for (const Opcodes& region : regions) {
        const std::vector<float> samples = sampled(region, 127);
        ASSERT_EQ(region.at("loop_mode"), "loop_continuous");
        // The end is the last sample that is played.
        const auto start = samples.begin() + region.at("loop_start").toInt();
        const auto end = samples.begin() + region.at("loop_end").toInt() + 1;
        std::vector<float> round(end - 24'000, end);
        round.insert(round.end(), start, start + 24'000);
        EXPECT_LE(sharpestKink(std::span(round).subspan(23'990, 20)), sharpestKink(stretchOf(samples, 0.9, 0.2)));
        EXPECT_NEAR(powerLevel(stretchOf(round, 0.1, 0.3)), powerLevel(stretchOf(round, 0.6, 0.3)), 1.5);
        const QByteArray bytes = contents("pack/" + region.at("sample"));
        EXPECT_EQ(qFromLittleEndian<qint32>(bytes.data() + bytes.indexOf("smpl") + 56), region.at("loop_end").toInt());
    }
    const auto gapOfTakes = [&](std::size_t first) {
        std::vector<float> gap = sampled(regions[first], 127);
        std::ranges::transform(gap, sampled(regions[first + 1], 127), gap.begin(), std::minus());
        return powerLevel(stretchOf(gap, 1, 1));
    };
    EXPECT_LT(gapOfTakes(0), -80);
    EXPECT_GT(gapOfTakes(2), -20);
}

TEST_F(Playback, APackReplacesOnlyAPackIsRemadeByItsLinkAndLeavesNothingIfItFails) {
    const std::string plan = " --keys 60:60 --layers 1 --takes 1 -o " + path("pack");
    ASSERT_EQ(runCli("pack double-pendulum --preset bar" + plan).status, cli::Success);
    const QByteArray sample = contents("pack/C4-layer1-take1.wav");
    ASSERT_EQ(runCli("pack " + contents("pack/pack.sfz").split('\n').at(1).mid(3).toStdString() + plan).status,
              cli::Success);
    EXPECT_EQ(contents("pack/C4-layer1-take1.wav"), sample);

    put("pack/mine.wav", "x");
    EXPECT_THAT(runCli("pack fput" + plan).err, HasSubstr("holds something else"));
    EXPECT_THAT(runCli("pack fput --layers 127 --takes 100 -o " + path("big")).err, HasSubstr("limit is 10000"));
    EXPECT_THAT(runCli("pack fput --keys C-1:C4 -o " + path("low")).err, HasSubstr("range of pitch"));
    EXPECT_EQ(runCli("pack fput --set integrator=euler --set step=0.01 -o " + path("failed")).status, cli::RunFailed);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
              QStringList{"pack"});
}

} // namespace chaophone::test
