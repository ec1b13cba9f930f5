#include "libanalysis/Exponents.h"
#include "libanalysis/measures/Measures.h"
#include "libanalysis/sweeps/Bifurcation.h"
#include "libphysics/text/NumberFormat.h"
#include "tests/support/Commands.h"
#include "tests/support/Typed.h"

#include <gmock/gmock.h>

#include <map>
#include <random>

namespace chaophone::test {
namespace {

/// Rössler's equations, in which the variables and the time are larger by these factors.
struct RescaledBand {
    std::array<double, 3> factors{1, 1, 1};
    double time = 1;
    double a = 0.2;
    double c = 2.5;

    [[nodiscard]] Experiment experiment() const {
        return typed("c = " + formatExact(c) + "\nconst_a = " + formatExact(a) + "\nkx = " + formatExact(factors[0]) +
                     "\nky = " + formatExact(factors[1]) + "\nkz = " + formatExact(factors[2]) +
                     "\nkt = " + formatExact(time) +
                     "\nx' = kx/kt * (-y/ky - z/kz)\ny' = ky/kt * (x/kx + const_a * y/ky)\n"
                     "z' = kz/kt * (0.2 + z/kz * (x/kx - c))\nx(0) = -3 * kx; y(0) = 0.5 * ky");
    }
    [[nodiscard]] Period period(double from, double end) const { return {from * time, end * time}; }
};

/// What each analysis finds, by name, in the plain units.
std::map<std::string, double> analysesOf(const RescaledBand& band) {
    const Experiment experiment = band.experiment();
    std::map<std::string, double> found;
    const ExponentRun run = measureExponent(experiment, band.period(0, 500));
    found["exponent"] = run.report.largest.value * band.time;
    found["verdict"] = static_cast<double>(run.verdict);
    for (int i = 0; const ExponentReport& report : measureSpectrum(experiment, band.period(0, 200)).exponents) {
        found["spectrum" + std::to_string(++i)] = report.largest.value * band.time;
    }
    for (const auto& [name, unit] : {std::pair<std::string, double>{"mean:z", band.factors[2]},
                                     {"max:y", band.factors[1]},
                                     {"min:x", band.factors[0]},
                                     {"time_of_max:x", band.time},
                                     {"reach:x=" + formatExact(-band.factors[0]), band.time},
                                     {"sali", 1}}) {
        const MeasureSpec spec = measureNamed(experiment, name);
        found[split(name, '=').front()] =
            measureRun(experiment, {&spec}, band.period(0, 20)).results.front().value / unit;
    }
    Runner runner = runFrom(experiment, {});
    findCrossings(runner, readPlane(experiment, "x=" + formatExact(band.factors[0] / 10)), 100 * band.time, [&] {
        ++found["crossings"];
        found["last crossing"] = runner.time() / band.time;
        return true;
    });
    const auto digest = [&](std::size_t place, const BifurcationColumn& column) {
        return [&found, &band, place, column] {
            found["column" + std::to_string(place)] =
                column.points.empty() ? noValue : column.points.back() / band.factors[2];
        };
    };
    Bifurcation(experiment, {{"c", {2.3, 3.5}, 2}, "z", band.period(50, 100)}).run({1}, digest, {});
    return found;
}

int analysisPropertyFactor() {
    return std::max(qEnvironmentVariableIntValue("CHAOPHONE_PROPERTY_FACTOR"), 1);
}

void expectAnswerOrMessage(const std::string& command) {
    const Outcome outcome = runCli(command);
    EXPECT_FALSE((outcome.status == cli::Success ? outcome.out : outcome.err).empty()) << command;
    EXPECT_THAT(outcome.out, testing::Not(hasPattern("[ ,\n-](nan|inf)[ ,\n]"))) << command;
    EXPECT_THAT(outcome.err, testing::Not(testing::HasSubstr("--help"))) << command;
}

void analyseInEveryWay(const Experiment& experiment, const std::string& source) {
    const Descriptor& descriptor = experiment.descriptor();
    // A system without a tangent has thousands of beads.
    const double seconds = analysisPropertyFactor() * (descriptor.offers(Companion::Tangent) ? 20 : 0.1) *
                           std::min(experiment.timeScale(), descriptor.sourceText.empty() ? 1 : HUGE_VAL);
    const std::string run = source + " --duration " + formatExact(seconds);
    const std::string column = channelName(descriptor, defaultChannels(experiment).front());
    const ParameterSpec& strength = *descriptor.findParameter(descriptor.strengthKey);
    const double value = experiment.parameters().givenNumber(strength.key).value_or(1);
    const std::string axis =
        " --x " + strength.key + "=" + formatExact(value) + ":" + formatExact(1.1 * value + 0.01) + ":2";
    const std::vector<std::string> commands{
        "modes " + source,
        "lyapunov " + run,
        "lyapunov " + run + " --spectrum" + (stateChannels(experiment).size() > 24 ? " --count 3" : ""),
        "measure " + run,
        "measure " + run + " --measure chaotic --measure mean:" + column,
        "section " + run,
        "bifurcation " + run + axis + " --threads 1 --of " + column,
        "sweep " + run + axis + " --threads 1 --measure " + descriptor.measures.front().key};
    std::ranges::for_each(commands, expectAnswerOrMessage);
}

} // namespace

TEST(AnalysisProperty, NoResultDependsOnTheUnits) {
    for (int seed = 0; seed < 8 * analysisPropertyFactor(); ++seed) {
        std::mt19937 random(static_cast<unsigned>(seed));
        const auto share = [&] { return 0x1p-32 * static_cast<double>(random()); };
        const auto factor = [&] { return std::array{1e-12, 1.0, 1e12}.at(random() % 3); };
        // From a spiral that dies away to a cycle of two loops.
        const RescaledBand plain{.a = 0.24 * share() - 0.04, .c = 2.3 + 1.2 * share()};
        const RescaledBand rescaled{{factor(), factor(), factor()}, factor(), plain.a, plain.c};
        std::map<std::string, double> found = analysesOf(rescaled);
        for (const auto& [name, value] : analysesOf(plain)) {
            EXPECT_NEAR(found[name], value, 1e-5 * (1 + std::abs(value))) << name << ", seed " << seed;
        }
    }
}

TEST(AnalysisProperty, EveryAnalysisOfEveryPresetGivesAnAnswerOrAMessage) {
    Catalogue systems = builtInSystems();
    for (const ShippedEquations& shipped : shippedEquations()) {
        systems.push_back(shippedSystem(shipped.name));
    }
    for (const System* system : systems) {
        const Descriptor& descriptor = system->descriptor();
        analyseInEveryWay(Experiment(*system), descriptor.key);
        for (const Preset& preset : descriptor.presets) {
            analyseInEveryWay(Experiment(*system).with(preset.settings), descriptor.key + " --preset " + preset.key);
        }
    }
}

} // namespace chaophone::test
