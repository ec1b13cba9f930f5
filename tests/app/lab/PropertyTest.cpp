#include "libanalysis/Exponents.h"
#include "libaudio/dsp/Finite.h"
#include "libaudio/notes/Note.h"
#include "tests/support/Commands.h"
#include "tests/support/RandomExperiments.h"

#include <Eigen/QR>

#include <numbers>

namespace chaophone::test {
namespace {

class SmoothProperty : public testing::TestWithParam<std::string> {
protected:
    static const System& system() { return findSystem(builtInSystems(), GetParam()); }
};

INSTANTIATE_TEST_SUITE_P(Systems, SmoothProperty, testing::Values("fput", "double-pendulum", "pendulum-chain"),
                         [](const auto& system) { return replacedAll(system.param, "-", "_"); });

double dragOf(const Experiment& experiment) {
    return tauOf(experiment) > 0 ? 2 / tauOf(experiment) : 0;
}

/// The pendulum chain measures tangents in rates, whose volume is that in momenta over the mass matrix's determinant.
/// That matrix is JᵀJ, where J takes the rates to the bobs' √m v.
double logInertia(const Experiment& experiment, double time) {
    const Parameters& parameters = experiment.parameters();
    if (!parameters.has("model") || parameters.word("model") == "linear") {
        return 0;
    }
    const std::vector<double> q = valuesAt(experiment, time, {"q*"});
    const std::vector<double> masses = parameters.list("masses", q.size());
    Eigen::MatrixXd jacobian = Eigen::MatrixXd::Zero(2 * std::ssize(q), std::ssize(q));
    for (Eigen::Index bob = 0; bob < std::ssize(q); ++bob) {
        for (Eigen::Index link = 0; link <= bob; ++link) {
            jacobian(2 * bob, link) = std::sqrt(masses.at(bob)) * std::cos(q.at(link));
            jacobian(2 * bob + 1, link) = std::sqrt(masses.at(bob)) * std::sin(q.at(link));
        }
    }
    return 2 * jacobian.householderQr().matrixQR().diagonal().array().abs().log().sum();
}

/// A given step may be of any use, rk4 and euler promise no tolerance, and rounding can pass the very tightest, or
/// swamp the stretches of a ring that has been turned far. Each must say when it has gone wrong.
bool isExcused(const Experiment& experiment, const Health& health) {
    const Parameters& parameters = experiment.parameters();
    const bool isTurned =
        parameters.has("ends") && parameters.word("ends") == "periodic" && parameters.word("start") == "state";
    return health.isDoubtful() && (parameters.givenNumber("step") || parameters.word("integrator") == "rk4" ||
                                   parameters.word("integrator") == "euler" || health.allowedError < 1e-10 || isTurned);
}

} // namespace

TEST_P(SmoothProperty, ASpectrumSumsToTheDrag) {
    forRandomSettings(system(), 20, [](RandomSettings& settings) {
        if (settings.size() > 12) {
            return false;
        }
        const Experiment experiment = experimentOf(settings.link());
        const double seconds = timeOfSteps(experiment, 300);
        const SpectrumRun spectrum = measureSpectrum(experiment, {0, seconds});
        double growth = 0;
        double size = 1;
        for (const ExponentReport& exponent : spectrum.exponents) {
            growth += exponent.largest.value * seconds;
            size += std::abs(exponent.largest.value) * seconds;
        }
        const double expected = -static_cast<double>(settings.size()) * dragOf(experiment) * seconds +
                                logInertia(experiment, 0) - logInertia(experiment, seconds);
        EXPECT_TRUE(std::abs(growth - expected) < 0.01 * size || isExcused(experiment, spectrum.health))
            << settings.link() << " for " << seconds << ": " << growth << ", not " << expected;
        return true;
    });
}

TEST_P(SmoothProperty, AtRestTheExponentsAreThoseOfTheModes) {
    forRandomSettings(system(), 12, [](RandomSettings& settings) {
        if (settings.size() > 8) {
            return false;
        }
        settings.values["start"] = "state";
        settings.values["q"] = settings.values["v"] = "0";
        const Experiment experiment = experimentOf(settings.link());
        const double half = dragOf(experiment) / 2;
        std::vector<double> exact;
        double fastest = 0;
        for (const double hertz : experiment.system().modeFrequencies(experiment.parameters())) {
            const double omega = 2 * std::numbers::pi * hertz;
            const double root = std::sqrt(std::max(half * half - omega * omega, 0.0));
            exact.insert(exact.end(), {-half + root, -half - root});
            fastest = omega + 2 * half;
        }
        if (exact.size() < 2 * settings.size()) {
            // A ring can also slide as a whole.
            exact.insert(exact.end(), {0, -2 * half});
        }
        std::ranges::sort(exact, std::greater{});
        const double seconds = std::min(1000 / fastest, timeOfSteps(experiment, 5000));

        // The tangents first have to turn towards their modes.
        const SpectrumRun spectrum = measureSpectrum(experiment, {seconds, 2 * seconds});
        for (std::size_t i = 0; i < exact.size() && !isExcused(experiment, spectrum.health); ++i) {
            // A tangent's length also swings with its phase, by up to the spread of the parameters: e³⁰.
            EXPECT_NEAR(spectrum.exponents.at(i).largest.value * seconds, exact[i] * seconds, 30)
                << settings.link() << ' ' << i;
        }
        return true;
    });
}

TEST_P(SmoothProperty, AGhostKeepsItsEnergy) {
    forRandomSettings(system(), 30, [](RandomSettings& settings) {
        const Experiment experiment = experimentOf(settings.link());
        const double seconds = timeOfSteps(experiment, 500);
        const std::array channels{channelNamed(experiment, "ghost_energy_error"),
                                  Channel{channelNamed(experiment, "energy").group, 0, true},
                                  channelNamed(experiment, "energy_error")};
        Runner runner = runFrom(experiment, channels);
        const double before = runner.sample(0, channels)[1];
        const std::vector<double> after = runner.sample(seconds, channels);
        Health health = runner.health();
        health.allowFor(after[2]);
        if (std::isnan(after[0])) {
            EXPECT_TRUE(health.isDoubtful()) << settings.link() << " for " << seconds;
            return false;
        }
        const double allowed = std::max({health.allowedError, 2 * health.energyError, 1e-11});
        EXPECT_TRUE(std::abs(after[0]) <= allowed || isExcused(experiment, health))
            << settings.link() << " for " << seconds << ": " << after[0];
        EXPECT_TRUE(dragOf(experiment) > 0 ||
                    std::abs(after[1] - before) <= 2 * std::abs(after[0] * before) + 1e-11 * std::abs(before))
            << settings.link() << " for " << seconds;
        return true;
    });
}

TEST_P(SmoothProperty, ASweepsCellIsItsSingleRun) {
    forRandomSettings(system(), 24, [](RandomSettings& settings) {
        const ParameterSpec* spec = nullptr;
        const Experiment base = experimentOf(settings.link());
        while (spec == nullptr || !isPhysical(spec->role) || spec->kind == ParameterKind::Choice ||
               !spec->relevantIf.holds(base.parameters())) {
            spec = &settings.oneOf(base.descriptor().parameters);
        }
        const double value = settings.numberFor(*spec);
        const std::string link = settings.link();
        std::string key = spec->key;
        std::vector items{value};
        if (spec->kind == ParameterKind::List) {
            items = base.parameters().list(key, settings.size());
            items.back() = value;
            key += std::to_string(items.size());
        }
        settings.values["start"] = base.parameters().word("start");
        settings.values[spec->key] = exactText(items);

        const std::string measure = settings.oneOf(base.descriptor().measures).key;
        const std::string duration = " --duration " + formatExact(timeOfSteps(experimentOf(settings.link()), 100));
        const Outcome single = runCli("measure chaophone:" + settings.link() + duration);
        // Several alike, so that they go into the vector lanes where there are any.
        const Outcome swept = runCli("sweep chaophone:" + link + " --threads 1 --measure " + measure + duration +
                                     " --x " + key + "=" + formatExact(value) + ":" + formatExact(value) + ":4");
        if (single.status != cli::Success) {
            return false;
        }
        const QJsonValue alone = single.json()[QString::fromStdString(measure)];
        EXPECT_EQ(split(swept.lines().back() + ",", ',').at(1), alone.isNull() ? "" : formatExact(alone.toDouble()))
            << link << ' ' << key << '=' << value << ' ' << measure << duration << swept.err;
        return true;
    });
}

TEST_P(SmoothProperty, EveryOutputIsFiniteOrRefused) {
    forRandomSettings(system(), 12, [](RandomSettings& settings) {
        const Experiment experiment = experimentOf(settings.link());
        const double seconds = timeOfSteps(experiment, 100);
        const std::string run = " chaophone:" + settings.link() + " --duration " + formatExact(seconds);

        const Outcome table = runCli("simulate" + run + " --interval " + formatExact(seconds / 3) +
                                     " --columns q*,v*,*energy*,separation,log_growth");
        const bool hasGap = table.out.find(",,") != std::string::npos || table.out.find(",\n") != std::string::npos;
        EXPECT_TRUE(!hasGap || table.err.find("dropped") != std::string::npos ||
                    table.err.find("followed") != std::string::npos || table.status != cli::Success)
            << run;
        const Outcome exponent = runCli("lyapunov" + run);
        EXPECT_TRUE(exponent.status != cli::Success || exponent.json()["largest"].isDouble() ||
                    exponent.json().contains("warnings"))
            << run;
        EXPECT_THAT(table.out + exponent.out, testing::Not(hasPattern("nan|inf"))) << run;

        // The shortest note, where it is quick.
        const Experiment brief =
            experiment.with({{"tau", "0"}, {"note_length", "0.01"}, {"pitch", "30"}, {"stereo", "ghost"}});
        if (settings.size() <= 12 && 0.01 * speedupOf(brief) < 10 * timeOfSteps(brief, 100)) {
            const Sound sound = renderNote(brief).sound;
            EXPECT_TRUE(allFinite(sound.samples) && allFinite(sound.right)) << run;
            EXPECT_LE(std::ranges::max(sound.samples), 0.9F) << run;
        }
        return true;
    });
}

} // namespace chaophone::test
