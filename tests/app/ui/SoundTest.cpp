#include "libanalysis/spectra/Spectrum.h"
#include "tests/app/ui/WindowFixture.h"

#include <QDir>
#include <QProcess>
#include <QThread>

#include "tests/support/PrivatePulse.h"
#include <QMenu>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace chaophone::test {
namespace {

class Sound : public Window {
protected:
    void prepare(const std::string& link) {
        workbench().store.open(experimentOf(link));
        click("mute-button");
        type("volume", "100");
    }

    void strikeAndHearUntil(double seconds) {
        click("strike-button");
        ASSERT_TRUE(
            eventually([&] { return listener().playback.isSounding() && listener().playback.playhead() >= seconds; }));
    }

    /// Keeps the window's thread from its events until so much more has sounded.
    static void blockWindowFor(std::size_t samples) {
        const std::size_t wanted = PrivatePulse::heard().size() + samples;
        for (const QDeadlineTimer limit(20'000); PrivatePulse::heard().size() < wanted; QThread::msleep(20)) {
            ASSERT_FALSE(limit.hasExpired());
        }
    }

    /// Until the recorder has taken in so many more samples, silent or not.
    static void recordOn(qint64 samples) {
        const qint64 wanted = PrivatePulse::length() + samples;
        ASSERT_TRUE(eventually([&] { return PrivatePulse::length() >= wanted; }));
    }

    bool noticed(const char* words) {
        return eventually([&] { return textOf("notice").find(words) != std::string::npos; });
    }
};

} // namespace

TEST_F(Sound, ARecordingOfASoftStrikeHasTheModePitches) {
    SKIP_ON_WINDOWS("It records from a PulseAudio server of its own.");
    const PrivatePulse pulse;
    prepare("fput?energy=1e-8&tau=0&note_length=2");
    strikeAndHearUntil(0.1);
    ASSERT_TRUE(eventually([&] { return !listener().playback.isActive(); }));
    recordOn(19'200);

    const std::vector<float> heard = PrivatePulse::heard();
    ASSERT_GT(heard.size(), 90'000U);
    std::vector<float> levels(4000);
    SpectrumAnalyser(48000, 96000).analyse(std::span(heard).subspan(24000, 48000), levels);
    std::vector<Peak> peaks = findPeaks(levels, 4);
    std::ranges::sort(peaks, {}, &Peak::bin);
    ASSERT_EQ(peaks.size(), 4U);
    for (std::size_t mode = 1; mode <= 4; ++mode) {
        const double angle = std::numbers::pi / 10;
        EXPECT_NEAR(peaks[mode - 1].bin / 2, 100 * std::sin(static_cast<double>(mode) * angle) / std::sin(angle), 0.5);
    }
    EXPECT_EQ(textOf("notice"), "");
}

TEST_F(Sound, ANoteOutlastsABlockedWindowAndPausesWithTheRun) {
    SKIP_ON_WINDOWS("It records from a PulseAudio server of its own.");
    const PrivatePulse pulse;
    prepare("fput?energy=1e-8&tau=0&start=pluck");
    strikeAndHearUntil(0.2);
    blockWindowFor(24'000);
    click("pause-button");
    recordOn(19'200);
    const std::size_t paused = PrivatePulse::heard().size();
    recordOn(19'200);
    EXPECT_EQ(PrivatePulse::heard().size(), paused);
    click("pause-button");
    EXPECT_TRUE(eventually([&] { return PrivatePulse::heard().size() > paused + 38'400; }));
}

TEST_F(Sound, TheLiveToneOutlastsABlockedWindowAndTurnsFromLinesToNoise) {
    SKIP_ON_WINDOWS("It records from a PulseAudio server of its own.");
    const PrivatePulse pulse;
    prepare("double-pendulum?energy=0.01");
    click("live-tone-button");
    ASSERT_TRUE(eventually([&] { return listener().playback.playhead() > 0.5; }));
    blockWindowFor(24'000);
    ASSERT_TRUE(eventually([&] { return listener().playback.playhead() > 2; }));
    ASSERT_TRUE(eventually([] { return PrivatePulse::heard().size() > 72'000; }));
    // The spectra are of what was sent, as a busy machine can leave a gap in what the server records.
    const auto sent = [this] { return listener().notes.heard()->note->sound.samples; };
    const std::vector<float> calm = sent();

    type("energy", "50");
    const double raised = listener().playback.playhead();
    ASSERT_TRUE(eventually([&] { return listener().playback.playhead() > raised + 2; }));
    const std::vector<float> wild = sent();
    EXPECT_LE(std::ranges::max(PrivatePulse::heard()), 0.9F);

    // The share of the band up to 1 kHz that lies within 40 dB of the loudest line.
    const auto filledShare = [](std::span<const float> samples) {
        std::vector<float> levels(1000);
        SpectrumAnalyser(48000, 48000).analyse(samples.last(48000), levels);
        const float floor = std::ranges::max(levels) - 40;
        return static_cast<double>(std::ranges::count_if(levels, [&](float level) { return level > floor; })) / 1000;
    };
    EXPECT_LT(filledShare(calm), 0.03);
    EXPECT_GT(filledShare(wild), 0.5);
}

TEST_F(Sound, MutedIsSilentButEverythingGoesOn) {
    SKIP_ON_WINDOWS("It records from a PulseAudio server of its own.");
    const PrivatePulse pulse;
    strikeAndHearUntil(0.5);
    EXPECT_TRUE(PrivatePulse::heard().empty());
    click("mute-button");
    EXPECT_TRUE(eventually([] { return !PrivatePulse::heard().empty(); }));
}

TEST_F(Sound, WithNoServerItSaysSoAndKeepsTime) {
    prepare("fput");
    strikeAndHearUntil(0.3);
    EXPECT_TRUE(noticed("No audio device"));
}

TEST_F(Sound, AServerThatDiesInMidNoteIsReportedAndItsReturnIsUsed) {
    SKIP_ON_WINDOWS("It records from a PulseAudio server of its own.");
    PrivatePulse pulse;
    prepare("fput");
    strikeAndHearUntil(0.3);
    pulse.kill();
    // Qt looks for the server once more, three seconds later.
    const PrivatePulse second;
    EXPECT_TRUE(noticed("was lost"));
    const double playhead = listener().playback.playhead();
    const double time = now();
    EXPECT_TRUE(eventually([&] { return listener().playback.playhead() > playhead + 0.3 && now() > time; }));

    EXPECT_TRUE(eventually([] { return !PrivatePulse::heard().empty(); }));
    strikeAndHearUntil(0.5);
    EXPECT_EQ(textOf("notice"), "");
}

TEST_F(Sound, TheGhostReachesOneEarOnly) {
    SKIP_ON_WINDOWS("It records from a PulseAudio server of its own.");
    const PrivatePulse pulse(2);
    prepare("fput?tau=0&note_length=1&stereo=ghost");
    strikeAndHearUntil(0.1);
    ASSERT_TRUE(eventually([] { return PrivatePulse::heard().size() > 60'000; }));
    const std::vector<float> heard = PrivatePulse::heard();
    const auto gapIn = [&](std::size_t first, std::size_t count) {
        float gap = 0;
        for (std::size_t frame = first; frame < first + count; ++frame) {
            gap = std::max(gap, std::abs(heard.at(2 * frame) - heard.at(2 * frame + 1)));
        }
        return gap;
    };
    EXPECT_LT(gapIn(0, 300), 1e-3);
    EXPECT_GT(gapIn(20'000, 10'000), 0.4);
}

TEST_F(Sound, ItGoesToTheChosenDeviceAlsoInANewWindow) {
    SKIP_ON_WINDOWS("It records from a PulseAudio server of its own.");
    const PrivatePulse pulse;
    const auto pick = [&](const QString& name) {
        auto& devices = find<QMenu>("devices");
        emit qobject_cast<QMenu*>(devices.parent())->aboutToShow();
        ASSERT_TRUE(eventually([&] { return devices.actions().size() == 3; }));
        const QList<QAction*> actions = devices.actions();
        actions.at(std::ranges::find(actions, name, &QAction::text) - actions.begin())->trigger();
    };
    pick("Spare");
    reopen();
    prepare("fput");
    strikeAndHearUntil(0.5);
    EXPECT_TRUE(PrivatePulse::heard().empty());
    pick("The default one");
    EXPECT_TRUE(eventually([] { return PrivatePulse::heard().size() > 10'000; }));
    EXPECT_EQ(textOf("notice"), "");
}

} // namespace chaophone::test
