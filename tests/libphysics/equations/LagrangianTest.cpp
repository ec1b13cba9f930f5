// The built-in systems, whose equations were derived by hand, are the second route to what a Lagrangian gives.
#include "libanalysis/Exponents.h"
#include "tests/support/Typed.h"
#include <cmath>
#include <gmock/gmock.h>

namespace chaophone::test {
namespace {

struct Twins {
    std::string text;
    std::string link;
};

class TypedTwin : public testing::TestWithParam<Twins> {
protected:
    static Experiment ours(const std::string& tau) {
        return typed(GetParam().text, {{"tolerance", "1e-12"}, {"tau", tau}});
    }
    static Experiment builtIn(const std::string& tau) {
        return experimentOf(GetParam().link + "&tolerance=1e-11&tau=" + tau);
    }
};

INSTANTIATE_TEST_SUITE_P(
    Lagrangians, TypedTwin,
    testing::Values(Twins{"x1 = 1.2 sin(q1); y1 = -1.2 cos(q1)\n"
                          "x2 = x1 + 0.7 sin(q2); y2 = y1 - 0.7 cos(q2)\n"
                          "lagrangian = 2/2 (x1'^2 + y1'^2) + 1.5/2 (x2'^2 + y2'^2) - 9.81 (2 y1 + 1.5 y2)\n"
                          "q1(0) = 2; q2(0) = 2.5; angle q1, q2",
                          "double-pendulum?m1=2&m2=1.5&l1=1.2&l2=0.7&q=2;2.5"},
                    Twins{"V(d) = 10 d^2 / 2 + 4000 d^4 / 4\n"
                          "lagrangian = (q1'^2 + q2'^2 + q3'^2 + q4'^2) / 2 -\n"
                          "  V(q1) - V(q2 - q1) - V(q3 - q2) - V(q4 - q3) - V(-q4)\n"
                          "q1'(0) = sqrt(2 * 2.51)",
                          "fput?n=4"}),
    [](const auto& twins) { return twins.index == 0 ? "double_pendulum" : "chain"; });

TEST_P(TypedTwin, MovesAsTheBuiltInOne) {
    for (const std::string tau : {"0", "7"}) {
        const std::vector<double> typedIn = valuesAt(ours(tau), 4, {"q1", "q2"});
        EXPECT_LT(std::hypot(std::sin((typedIn[0] - valueAt(builtIn(tau), 4, "q1")) / 2),
                             std::sin((typedIn[1] - valueAt(builtIn(tau), 4, "q2")) / 2)),
                  1e-7)
            << tau;
        EXPECT_LT(std::abs(valueAt(ours(tau), 4, "energy_error")), 1e-9);
    }
}

TEST_P(TypedTwin, HasItsModes) {
    const auto modesOf = [](const Experiment& experiment) {
        return experiment.system().modes(experiment.parameters()).value_or(LinearBasis());
    };
    const LinearBasis derived = modesOf(ours("0"));
    const LinearBasis known = modesOf(builtIn("0"));
    ASSERT_LT(largestGap(derived.angularFrequencies, known.angularFrequencies), 1e-10);
    for (std::size_t mode = 0; mode < known.shapes.size(); ++mode) {
        EXPECT_NEAR(derived.shapes[mode][1] / derived.shapes[mode][0], known.shapes[mode][1] / known.shapes[mode][0],
                    1e-9);
    }
}

TEST_P(TypedTwin, HasItsExponents) {
    const SpectrumRun derived = measureSpectrum(ours("0").with({{"tolerance", "1e-10"}}), {0, 4000});
    const SpectrumRun known = measureSpectrum(builtIn("0").with({{"tolerance", "1e-7"}}), {0, 4000});
    ASSERT_EQ(derived.exponents.size(), known.exponents.size());
    for (std::size_t i = 0; i < known.exponents.size(); ++i) {
        const Estimate one = derived.exponents[i].largest;
        const Estimate other = known.exponents[i].largest;
        EXPECT_NEAR(one.value, other.value, 4 * std::hypot(one.standardError, other.standardError) + 0.003) << i;
        EXPECT_LT(one.standardError, 0.04);
    }
}

TEST(TypedLagrangian, TheLedgerCountsForcesAndAMovingSupport) {
    const Experiment shaken =
        typed("x = sin(a) + 0.3 cos(2.5 t); y = -cos(a)\nlagrangian = (x'^2 + y'^2) / 2 - 9.81 y\n"
              "force(a) = -0.1 a' + sin(t); a(0) = 2");
    EXPECT_GT(std::abs(valueAt(shaken, 30, "energy") - valueAt(shaken, 0, "energy")), 1);
    EXPECT_LT(std::abs(valueAt(shaken, 30, "energy_error")), 1e-7);
}

TEST(TypedLagrangian, ASlopeWithoutEndHasNoModes) {
    for (const Experiment& falling :
         {experimentOf("swinging-atwood"), typed("lagrangian = x'^2 + y'^2 - x^2 (1 + y^2) - y")}) {
        EXPECT_FALSE(falling.system().modes(falling.parameters()));
    }
}

TEST(TypedLagrangian, AnEnergyThatIsNotConservedIsWarnedOf) {
    const Experiment leaking = typed("x'' = -x - 0.01 x'; x(0) = 1\nenergy = (x^2 + x'^2) / 2");
    EXPECT_NEAR(valueAt(leaking, 20, "energy_error"), std::exp(-0.2) - 1, 0.005);
    EXPECT_TRUE(measureExponent(leaking, {0, 20}).health.isDoubtful());
}

} // namespace
} // namespace chaophone::test
