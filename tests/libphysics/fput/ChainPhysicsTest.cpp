#include "libanalysis/Exponents.h"
#include "tests/support/Experiments.h"
#include "tests/support/InstructionSets.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace chaophone::test {

TEST(ChainPhysics, ModesSolveTheEigenproblem) {
    const Experiment experiment = experimentOf("fput?n=7&k=3&mass=0.5");
    const LinearBasis basis = experiment.system().modes(experiment.parameters()).value();
    for (std::size_t mode = 0; mode < 7; ++mode) {
        const std::vector<double>& u = basis.shapes[mode];
        EXPECT_NEAR(std::inner_product(u.begin(), u.end(), u.begin(), 0.0), 1, 1e-15);
        for (std::size_t j = 0; j < 7; ++j) {
            const double force = 3 * (2 * u[j] - (j > 0 ? u[j - 1] : 0) - (j < 6 ? u[j + 1] : 0));
            EXPECT_NEAR(force, 0.5 * std::pow(basis.angularFrequencies[mode], 2) * u[j], 1e-14);
        }
    }
    EXPECT_TRUE(std::ranges::is_sorted(basis.angularFrequencies));
}

TEST(ChainPhysics, ALinearModeIsADampedSine) {
    // Mode 2 of three masses has the shape (1, 0, −1) / √2 and ω² = 2 k / m.
    const double omega = std::sqrt(20 - 1 / 9.0);
    const double expected = std::exp(-5 / 3.0) * std::sin(5 * omega) / omega;
    const Experiment experiment = experimentOf("fput?n=3&k3=0&start=mode&index=2&energy=1&tau=3&tolerance=1e-12");
    EXPECT_LT(largestGap(valuesAt(experiment, 5, {"q*"}), std::vector{expected, 0.0, -expected}), 1e-11);
}

TEST(ChainPhysics, EveryStartHoldsItsEnergy) {
    for (const std::string start : {"mass", "mode", "pluck"}) {
        const std::vector<double> energies =
            valuesAt(experimentOf("fput?n=5&k2=90&index=4&mass=3&start=" + start), 0, {"energy", "kinetic"});
        EXPECT_NEAR(energies[0], 2.51, 1e-14) << start;
        EXPECT_NEAR(energies[1], start == "pluck" ? 0 : 2.51, 1e-14) << start;
    }
    EXPECT_THAT(complaintOf([] { valuesAt(experimentOf("fput?n=2&k2=200&k3=0&start=pluck&index=2"), 0, {"q1"}); }),
                testing::HasSubstr("no pluck"));
}

TEST(ChainPhysics, ModeEnergiesOfALinearChainAddUpToItsEnergy) {
    const Experiment experiment = experimentOf("fput?n=9&k3=0&mass=2&index=3");
    const std::vector<double> modes = valuesAt(experiment, 7, {"mode_energy*"});
    EXPECT_NEAR(std::accumulate(modes.begin(), modes.end(), 0.0), valuesAt(experiment, 7, {"energy"}).front(), 1e-13);
}

TEST(ChainPhysics, AccelerationsAreTheRatesOfTheVelocities) {
    const Experiment experiment = experimentOf("fput?k2=50&mass=2&tau=1&tolerance=1e-12");
    const std::vector<double> before = valuesAt(experiment, 1 - 1e-5, {"v*"});
    std::vector<double> rates = valuesAt(experiment, 1 + 1e-5, {"v*"});
    std::ranges::transform(rates, before, rates.begin(),
                           [](double late, double early) { return (late - early) / 2e-5; });
    rates.push_back(std::accumulate(rates.begin(), rates.end(), 0.0));
    EXPECT_LT(largestGap(valuesAt(experiment, 1, {"a?", "acceleration_sum"}), rates), 1e-6);

    const double d = valuesAt(experiment, 1, {"q1"}).front();
    EXPECT_NEAR(valuesAt(experiment, 1, {"wall_force"}).front(), 10 * d + 50 * d * d + 4000 * d * d * d, 1e-13);
}

TEST(ChainPhysics, AnOddModeStaysMirrorSymmetricToTheBit) {
    onEveryInstructionSet([] {
        for (const char* link :
             {"fput?start=mode&tau=0", "fput?n=7&start=pluck&index=3", "fput?n=18&start=mode&index=5&energy=25"}) {
            const std::vector<double> q = valuesAt(experimentOf(link), 300.01, {"q*"});
            EXPECT_EQ(q, std::vector(q.rbegin(), q.rend())) << link;
        }
    });
}

TEST(ChainPhysics, TheTangentGrowsAtTheRateOfTheGhost) {
    // They start in different directions, but both soon turn to the fastest-growing one.
    onEveryInstructionSet([] {
        const Experiment experiment = experimentOf("fput?n=5&tau=0&energy=25&ghost_offset=1e-12");
        Runner runner = runFrom(experiment, channelsNamed(experiment, {"separation", "log_growth"}));
        const auto meanGap = [&](double from) {
            double sum = 0;
            for (int i = 0; i < 100; ++i) {
                const std::vector<double> values = valuesAt(runner, from + 0.02 * i, {"separation", "log_growth"});
                sum += std::log(values[0]) - values[1];
            }
            return sum / 100;
        };
        const double early = meanGap(5);
        EXPECT_NEAR(meanGap(10), early, 0.4);
        EXPECT_GT(valuesAt(runner, 12, {"log_growth"}).front(), 10);
    });
}

TEST(ChainPhysics, ATangentOfALinearChainDecaysWithTheDrag) {
    EXPECT_NEAR(measureExponent(experimentOf("fput?k3=0&tau=50"), {0, 1000}).report.largest.value, -1 / 50.0, 1e-3);
}

TEST(ChainPhysics, ExponentsMatchIndependentRuns) {
    const std::vector<std::tuple<std::string, double, double>> cases{
        {"0.01", 0, 0.006}, {"0.5", 0.42, 0.1}, {"2.51", 0.86, 0.08}, {"25", 1.8, 0.15}};
    for (const auto& [energy, exponent, margin] : cases) {
        EXPECT_NEAR(measureExponent(experimentOf("fput?tau=0&energy=" + energy), {0, 3600}).report.largest.value,
                    exponent, margin)
            << energy;
    }
}

TEST(ChainPhysics, The1955ChainReturnsToItsFirstMode) {
    const Experiment experiment = openSource(builtInSystems(), "fput", "recurrence").experiment;
    const double period = 1 / experiment.system().modeFrequencies(experiment.parameters()).front();
    const auto share = [&](const Experiment& of, double periods) {
        return valuesAt(of, periods * period, {"mode_energy1"}).front() / 0.0770444;
    };
    EXPECT_LT(share(experiment, 98), 0.1);
    EXPECT_NEAR(share(experiment, 146.4), 0.98, 0.01);
    // The original's coarse step delays the return.
    EXPECT_NEAR(share(experiment.with({{"integrator", "verlet"}, {"step", "0.353553390593"}}), 156.8), 0.98, 0.01);
}

} // namespace chaophone::test
