#include "tests/support/Experiments.h"
#include <gmock/gmock.h>

namespace chaophone::test {

// The first mode of two masses has ω² = k / m, and each step multiplies its energy by exactly 1 + ω² h².
TEST(Euler, GainsEnergyAsTheClosedFormSays) {
    const Experiment mass = experimentOf("fput?n=2&start=mode&k3=0&tau=0&energy=1&integrator=euler&step=0.001");
    EXPECT_NEAR(valuesAt(mass, 10, {"energy"}).front(), std::pow(1 + 10e-6, 10'000), 1e-9);
}

TEST(Euler, HasOrderOneAndTheSameBitsWhoeverWatches) {
    for (const std::string link : {"fput?energy=0.1", "double-pendulum?energy=8", "pendulum-chain?q=0.5"}) {
        const std::vector<double> exact = valuesAt(experimentOf(link + "&tolerance=1e-11"), 1, {"q*"});
        const Experiment coarse = experimentOf(link + "&integrator=euler&step=0.0002");
        const std::vector<double> alone = valuesAt(coarse, 1, {"q*"});
        EXPECT_NEAR(largestGap(alone, exact) /
                        largestGap(valuesAt(coarse.with({{"step", "0.0001"}}), 1, {"q*"}), exact),
                    2, 0.05)
            << link;

        Runner watched = runFrom(coarse, channelsNamed(coarse, {"separation", "log_growth"}));
        valuesAt(watched, 0.33333, {"q*"});
        EXPECT_EQ(valuesAt(watched, 1, {"q*"}), alone) << link;
    }
}

} // namespace chaophone::test
