// What every system must do, whatever it is.

#include "app/cli/CommandLine.h"
#include "libaudio/notes/Note.h"
#include "libphysics/text/Spelling.h"
#include "tests/support/Experiments.h"
#include "tests/support/Oscillator.h"
#include "tests/support/Portability.h"

#include <gmock/gmock.h>

#include "app/lab/session/SessionFile.h"
#include "libanalysis/sweeps/Sweep.h"
#include "tests/support/Lorenz.h"
#include <algorithm>
#include <cmath>
#include <utility>

namespace chaophone::test {
namespace {

const Catalogue& everySystem() {
    static const auto madeAtRunTime = std::make_shared<lorenz::Lorenz>("Lorenz");
    static const Catalogue catalogue = [] {
        Catalogue all = oscillator::widerCatalogue();
        all.push_back(madeAtRunTime.get());
        return all;
    }();
    return catalogue;
}

/// Every system with each of its integrators and models.
std::vector<std::string> everyVariant() {
    std::vector<std::string> links;
    for (const System* system : everySystem()) {
        const std::string link = "chaophone:" + system->descriptor().key;
        links.push_back(link);
        for (const char* key : {"integrator", "model", "pile"}) {
            if (const ParameterSpec* spec = system->descriptor().findParameter(key)) {
                for (const Choice& choice : std::span(spec->choices).subspan(1)) {
                    // Euler's method is there to break the books, and has tests of its own.
                    if (choice.key != "euler") {
                        links.push_back(link + "?" + key + "=" + choice.key);
                    }
                }
            }
        }
    }
    return links;
}

class Contract : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] bool isSmooth() const { return experiment.descriptor().offers(Companion::Tangent); }

    /// Long enough for chaos to show a difference in the last bit.
    [[nodiscard]] double duration() const { return isSmooth() ? 40 : 1; }

    [[nodiscard]] std::vector<double> motionAt(Runner& runner, double time) const {
        std::vector<Channel> channels = defaultChannels(experiment);
        std::ranges::copy(channelsOf(experiment, "y"), std::back_inserter(channels));
        return runner.sample(time, channels);
    }

    Experiment experiment = openSource(everySystem(), GetParam()).experiment;
};

} // namespace

TEST_P(Contract, ItsDescriptorHoldsTogether) {
    const Descriptor& descriptor = experiment.descriptor();
    for (const ParameterSpec& spec : descriptor.parameters) {
        EXPECT_EQ(readValue(spec, exactText(spec.initial)), spec.initial) << spec.key;
        EXPECT_FALSE(spec.label.empty() || spec.help.empty()) << spec.key;
    }
    for (const Preset& preset : descriptor.presets) {
        const Experiment chosen = Experiment(experiment.system()).with(preset.settings);
        EXPECT_EQ(std::isfinite(runFrom(chosen, {}).sample(0.1, &Roles::energy)), descriptor.hasChannel(&Roles::energy))
            << preset.key;
        EXPECT_EQ(openSource(everySystem(), linkOf(chosen)).experiment, chosen) << preset.key;
    }
    std::vector<std::string> groups = descriptor.trails;
    for (const ChartSpec& chart : descriptor.charts) {
        groups.insert(groups.end(), chart.groups.begin(), chart.groups.end());
    }
    for (const MeasureSpec& measure : descriptor.measures) {
        groups.insert(groups.end(), measure.groups.begin(), measure.groups.end());
    }
    for (const SignalSpec& sound : descriptor.sounds) {
        groups.insert(groups.end(), {sound.group, sound.yardstick});
    }
    for (const std::string& group : groups) {
        EXPECT_FALSE(channelsOf(experiment, group).empty()) << group;
    }
    EXPECT_NO_THROW(Sweep(experiment, descriptor.defaultMap(experiment.parameters()).sweep));
    EXPECT_FALSE(experiment.system().derive(experiment.parameters()).empty());
}

TEST_P(Contract, RestsUntilItIsStruck) {
    Runner runner(experiment);
    const std::vector<double> atRest = motionAt(runner, 0);
    EXPECT_EQ(motionAt(runner, 1), atRest);
    runner.apply(Strike{});
    EXPECT_NE(motionAt(runner, 1.5), atRest);
}

TEST_P(Contract, MovesTheSameWhoeverWatchesAndWhereverItResumes) {
    Runner unwatched = runFrom(experiment, {});
    const std::vector<double> expected = motionAt(unwatched, duration());

    Runner watched(experiment, {}, Runner::Memory::Checkpoints);
    watched.apply(Strike{});
    watched.apply(StartTangent{});
    for (int i = 0; i < 300; ++i) {
        valuesAt(watched, duration() * i / 197, {"*"});
        if (i % 50 == 7) {
            watched.apply(i % 100 == 7 ? Action(StartGhost{1e-3}) : Action(StopGhost{}));
            EXPECT_FALSE(watched.draw({experiment.parameters(), true}).panes.at(0).shapes.empty());
        }
    }
    EXPECT_EQ(motionAt(watched, duration()), expected);
}

TEST_P(Contract, KeepsItsBooksThroughChangesOfEnergyAndReplaysThem) {
    Runner runner(experiment, {}, Runner::Memory::Checkpoints);
    runner.apply(Strike{});
    runner.apply(StartTangent{});
    const double struck = runner.sample(0, &Roles::energy);
    if (!experiment.descriptor().hasChannel(&Roles::energy)) {
        Runner untouched = runFrom(experiment, {});
        runner.apply(SetEnergy{1});
        EXPECT_EQ(motionAt(runner, 5), motionAt(untouched, 5));
        return;
    }
    // The last target lies far below the potential energy, and has to be drained towards.
    for (const double share : {1.5, 0.7, 0.02}) {
        runner.goTo(runner.time() + duration() / 100);
        runner.apply(SetEnergy{share * struck});
        const std::vector<double> after = valuesAt(runner, runner.time() + duration() / 4, {"energy", "energy_error"});
        EXPECT_NEAR(after[0], isSmooth() ? share * struck : after[0], 0.25 * share * struck);
        EXPECT_LT(std::abs(after[1]), GetParam().find('?') == std::string::npos && isSmooth() ? 1e-6 : 0.01);
    }
    const double end = runner.time();
    const std::vector<double> first = motionAt(runner, end);
    runner.goTo(0);
    for (int i = 1; i < 50; ++i) {
        runner.goTo(end * i / 50);
    }
    EXPECT_EQ(motionAt(runner, end), first);
}

TEST_P(Contract, SoundsEverySignal) {
    for (const SignalSpec& signal : experiment.descriptor().sounds) {
        const Descriptor& descriptor = experiment.descriptor();
        std::vector<Setting> settings = withoutDamping(descriptor);
        settings.push_back({descriptor.roles.noteLength, "0.1"});
        if (descriptor.sounds.size() > 1) {
            settings.push_back({descriptor.roles.signal, signal.key});
        }
        const Note note = renderNote(experiment.with(settings));
        ASSERT_EQ(note.sound.samples.size(), 4800U);
        EXPECT_FLOAT_EQ(std::max(std::ranges::max(note.sound.samples), -std::ranges::min(note.sound.samples)), 0.9F)
            << signal.key;
    }
}

TEST_P(Contract, AnswersEveryCommandOrSaysWhyNot) {
    const std::vector<std::pair<std::string, bool>> commands{
        {"simulate --duration 0.5", true},
        {"measure --duration 0.5", true},
        {"modes", !experiment.system().modeFrequencies(experiment.parameters()).empty()},
        {"section --duration 3", isSmooth()},
        {"sweep --duration 0.5 --measure " + experiment.descriptor().measures.back().key + " --x " +
             experiment.descriptor().strengthKey + "=1:2:2",
         true},
        {"lyapunov --spectrum --duration 1", isSmooth()},
        {"lyapunov --duration 1", isSmooth()}};
    for (const auto& [command, offered] : commands) {
        std::ostringstream out;
        std::ostringstream err;
        EXPECT_EQ(cli::runCommandLine(everySystem(), split(command + " " + GetParam(), ' '), {out, err}),
                  offered ? cli::Success : cli::BadInput)
            << command << err.str();
        EXPECT_THAT(offered ? out.str() : err.str(), hasPattern(offered ? "\n" : "(has|is) no "));
        EXPECT_THAT(out.str(), testing::Not(testing::HasSubstr("nan")));
    }
}

TEST_P(Contract, GoesOnFromASessionAsIfUnbroken) {
    const auto run = std::make_shared<const SavedRun>(runOn(experiment, duration() / 2, isSmooth()));
    const Session read = decodeSession(everySystem(), encodeSession({.experiment = experiment, .run = run}));
    Runner resumed = runFrom(read.origin(), {});
    Runner unbroken = runFrom(experiment, {});
    EXPECT_EQ(motionAt(resumed, duration()), motionAt(unbroken, duration()));
}

INSTANTIATE_TEST_SUITE_P(EverySystem, Contract, testing::ValuesIn(everyVariant()));

} // namespace chaophone::test
