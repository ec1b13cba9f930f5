// Values of any size, and features of any width.

#include "libanalysis/Exponents.h"
#include "libanalysis/sweeps/Sweep.h"
#include "libphysics/text/NumberFormat.h"
#include "tests/support/Typed.h"
#include <cmath>
#include <gmock/gmock.h>
#include <numbers>

namespace chaophone::test {
namespace {

TEST(TypedErrors, SmallValuesKeepTheirDigits) {
    for (const char* method : {"auto", "rk4", "stiff"}) {
        const std::vector<Setting> settings{{"integrator", method}};
        EXPECT_NEAR(valueAt(typed("c' = -0.1 c; c(0) = 1e-9", settings), 50, "c") / std::exp(-5), 1e-9, 1e-15);
        EXPECT_NEAR(valueAt(typed("c' = -c; c(0) = 1", settings), 300, "c") / std::exp(-300), 1, 1e-4);
        EXPECT_NEAR(valueAt(typed("x'' = -(2 pi)^2 x; x(0) = 1e-9", settings), 20, "x"), 1e-9, 1e-14);
    }
}

// x − ln x + y − ln y is conserved.
TEST(TypedErrors, PreyThatNearlyDiesOutComesBack) {
    Runner runner = runFrom(typed("x' = x (1 - y); y' = y (x - 1); x(0) = 40; y(0) = 1"), {});
    double mostAfterDip = 0;
    for (int tick = 0; tick < 4000; ++tick) {
        const std::vector<double> now = valuesAt(runner, 0.05 * tick, {"x", "y"});
        ASSERT_NEAR(now[0] - std::log(now[0]) + now[1] - std::log(now[1]), 41 - std::log(40), 1e-5);
        mostAfterDip = tick > 200 ? std::max(mostAfterDip, now[0]) : 0;
    }
    EXPECT_GT(mostAfterDip, 30);
}

TEST(TypedErrors, AFlowWhoseVariablesDipByThirtyDecadesIsNotChaotic) {
    const Experiment liuChen = typed("x' = 0.4 x + y z; y' = -12 y - x z; z' = -5 z - x y\n"
                                     "x(0) = 4.6722764; y(0) = 5.2437205e-10; z(0) = -6.4444208e-10");
    // It is chaotic for a few thousand seconds, and then falls onto a cycle.
    EXPECT_NEAR(measureExponent(liuChen, {40'000, 50'000}).report.largest.value, 0, 0.01);
}

// Field and Noyes's reaction runs round a cycle, so one exponent is 0. The Jacobian's trace averages −24,237 by SciPy.
TEST(TypedErrors, AStiffCycleHasAWholeSpectrum) {
    const Experiment reaction = typed("x' = 77.27 (y + x (1 - 8.375e-6 x - y)); y' = (z - (1 + x) y) / 77.27\n"
                                      "z' = 0.161 (x - z); x(0) = 1; y(0) = 2; z(0) = 3");
    const SpectrumRun spectrum = measureSpectrum(reaction, {1000, 10'000});
    EXPECT_NEAR(spectrum.exponents.at(0).largest.value, 0, 0.01);
    EXPECT_NEAR(spectrum.exponents.at(2).largest.value, -24'237, 500);
}

TEST(TypedErrors, TheStiffMethodFollowsARateThatDependsOnTheTimeAlone) {
    const double exact = std::sin(50) - std::pow(std::sin(50), 3) / 3;
    for (const char* rest : {"q' = cos(t)^3", "p' = 1; q' = cos(p)^3"}) {
        EXPECT_NEAR(valueAt(typed(std::string("x' = -1e6 (x - 1); ") + rest), 50, "q"), exact, 1e-7) << rest;
    }
}

TEST(TypedErrors, TheStiffMethodLeavesZeroWithoutDisturbingOtherVariables) {
    const std::string text = "k = 1e12; x(0) = -0.65; x' = k (-x^3 - 1.41 / (1 + 30 w^2) + 0.57)\n"
                             "y' = k k (-(y / k)^3 + 0.13 tanh(8 y / k) - 1.79 exp(-40 (z - x)^2) - 1.17 sin(k t)^12)\n"
                             "z' = k (-z^3 + tanh(8 y / k) + 0.77 cos(2 k t))\n"
                             "w(0) = 1.05; w' = k (-w^3 + 0.88 w x + 0.12 abs(x - 0.2))";
    EXPECT_NEAR(valueAt(typed(text, {{"integrator", "stiff"}}), 1e-12, "x"), valueAt(typed(text), 1e-12, "x"), 1e-7);
}

TEST(TypedErrors, RoundingIsNotChased) {
    for (const std::string text :
         {"x'' = -(x - 3.1) - x' / 2", "x'' = -x - x' / 2; x(0) = 1",
          "a' = 1 - a; b' = 3 - 3 a; c' = b - 3 a; x'' = c - x",
          "a' = (0.1 - a) / 3; a(0) = 1; x'' = (a + 0.2) - 0.2 - a", "x' = -1e12 (x - 0.3) + y; y' = 0.7 - y"}) {
        EXPECT_LT(stepsTo(typed(text), text.find("c'") == std::string::npos ? 1e7 : 100), 20'000) << text;
    }
}

TEST(TypedErrors, AVariableMayLeaveZeroAsAnyPowerOfTheTime) {
    for (const double power : {0.1, 0.5, 7.0, 30.0}) {
        const std::string exponent = formatExact(power);
        EXPECT_NEAR(valueAt(typed("x' = t^" + exponent), 1, "x") * (power + 1), 1, 1e-7) << power;
        EXPECT_NEAR(valueAt(typed("x' = if(t > 100, (t - 100)^" + exponent + ", 0)"), 101, "x") * (power + 1), 1, 1e-7)
            << power;
    }
}

// The cells of a cascade hold Poisson's distribution.
TEST(TypedErrors, AnEdgeMayBeLeftAsAHighPowerOfTheTime) {
    for (const char* method : {"auto", "stiff"}) {
        const Experiment experiment = typed("x' = -t^12; y' = max(x, y); z' = 1 + z", {{"integrator", method}});
        EXPECT_NEAR(valueAt(experiment, 1, "x"), -1.0 / 13, 1e-8) << method;
        EXPECT_NEAR(valueAt(experiment, 1, "y"), 0, 1e-12) << method;
    }
}

TEST(TypedErrors, AVariableMayLeaveZeroLateAsAnyWholePower) {
    for (const char* method : {"auto", "rk4", "stiff"}) {
        for (int power = 1; power <= 13; ++power) {
            const Experiment experiment =
                typed("y' = 1; y(0) = -1; x' = max(y, 0)^" + std::to_string(power), {{"integrator", method}});
            EXPECT_NEAR(valueAt(experiment, 2, "x"), 1.0 / (power + 1), 1e-7) << method << power;
        }
    }
}

TEST(TypedErrors, ALongCascadeStartsInFewSteps) {
    const Experiment cascade = typed("x0' = -x0; x0(0) = 1\n" + repeated("x$' = x@ - x$\n", 60));
    EXPECT_NEAR(valueAt(cascade, 40, "x60") / std::exp(60 * std::log(40) - 40 - std::lgamma(61)), 1, 1e-6);
    EXPECT_LT(stepsTo(cascade, 40), 1000);
    const Experiment late = typed("x0' = (t > 500) - x0\n" + repeated("x$' = x@ - x$\n", 60));
    EXPECT_NEAR(valueAt(late, 540, "x59") - valueAt(late, 540, "x60"), valueAt(cascade, 40, "x60"), 1e-9);
}

TEST(TypedFeatures, AWallOfAnyShapeReflectsFromAnyStart) {
    for (const std::string wall : {"exp(-u^2)", "exp(-u^4)", "1 / cosh(u)^2", "1 / (1 + u^2)^3", "1 - tanh(u)^2",
                                   "erf(u) - erf(u - 3)", "1 / (1 + exp(-u)) - 1 / (1 + exp(5 - u))"}) {
        for (const char* method : {"auto", "stiff"}) {
            for (int start = 90; start <= 110; start += 4) {
                const Experiment ball = typed("u = x / 0.003; lagrangian = x'^2 / 2 - 2 (" + wall + "); x'(0) = 1",
                                              {{"x", std::to_string(-start)}, {"integrator", method}});
                ASSERT_NEAR(valueAt(ball, 200, "x_dot"), -1, 1e-5) << wall << ' ' << method << ' ' << start;
            }
        }
    }
}

// Two argon atoms meet head on, and part with the speed that they came with.
TEST(TypedFeatures, APoleIsAWallToo) {
    for (const char* start : {"1e-8", "1e-6", "1e-3"}) {
        const Experiment atoms = typed("m = 3.317e-26; s = 3.405e-10; e = 1.654e-21; r'(0) = -500\n"
                                       "lagrangian = m r'^2 / 2 - 4 e ((s / r)^12 - (s / r)^6)",
                                       {{"r", start}});
        EXPECT_NEAR(valueAt(atoms, std::stod(start) / 250, "r_dot"), 500, 1e-3) << start;
    }
    EXPECT_NEAR(valueAt(typed("x'' = 1e-60 / x^13; x(0) = -100; x'(0) = 1"), 200, "x_dot"), -1, 1e-5);
}

TEST(TypedFeatures, AThinWallStopsASwing) {
    Runner runner = runFrom(typed("lagrangian = (x'^2 - x^2) / 2 - exp(-((x - 0.9) / 1e-4)^2); x(0) = -1"), {});
    for (int tick = 0; tick < 2000; ++tick) {
        ASSERT_LT(valuesAt(runner, 0.05 * tick, {"x"})[0], 0.9);
    }
}

// Over half a turn, the mean of sin²ⁿ is (2n)! / (2ⁿ n!)².
TEST(TypedFeatures, EveryPulseOfATrainIsFound) {
    const double end = 100 * std::numbers::pi;
    for (const int n : {8, 25, 100, 5000}) {
        const double mean = std::exp(std::lgamma(2 * n + 1) - 2 * std::lgamma(n + 1) - n * std::log(4));
        const std::string pulses = "sin(t)^" + std::to_string(2 * n);
        EXPECT_NEAR(valueAt(typed("x' = " + pulses), end, "x"), end * mean, 1e-5) << n;
        // Each of some 1500 steps may be off by 1e-9 of x. One missed pulse would be 1e-4 of it or more.
        EXPECT_NEAR(valueAt(typed("x' = 1 + " + pulses), end, "x") / end, 1 + mean, 1.5e-6) << n;
    }
}

// Each pulse turns the vector by a right angle. The start lies so far out on the first one's tail that its rates
// suggest a time scale of 1e78 s.
TEST(TypedFeatures, PulsesAreFoundWhateverTheStartSuggests) {
    for (const char* method : {"auto", "stiff"}) {
        const Experiment spin = typed("s = 5e-9; p(u) = pi / 2 / (s sqrt(2 pi)) exp(-u^2 / (2 s^2))\n"
                                      "w = p(t - 1e-7) + p(t - 1e-3); y' = -w z; z' = w y; z(0) = 1",
                                      {{"integrator", method}});
        EXPECT_NEAR(valueAt(spin, 5e-4, "y"), -1, 1e-7) << method;
        EXPECT_NEAR(valueAt(spin, 2e-3, "z"), -1, 1e-7) << method;
    }
}

TEST(TypedFeatures, APulseWithinAComparisonIsFound) {
    EXPECT_NEAR(valueAt(typed("x' = 1000 (exp(-((t - 5000) / 0.001)^2) > 0.5)"), 1e4, "x"),
                2 * std::sqrt(std::numbers::ln2), 1e-6);
}

TEST(TypedFeatures, LanesFindThemWithTheBitsOfSingleRuns) {
    const Experiment ball = typed("w = 0.1; x'' = 4 x / w^2 exp(-(x / w)^2); x(0) = -100; x'(0) = 1");
    const Sweep sweep(ball, {{readAxis(ball, "x=-110:-90:101")}, "lyapunov", 200, 0});
    std::size_t compared = 0;
    const auto compare = [&](std::size_t point, const Cell& cell) {
        EXPECT_EQ(cell.value, measureExponent(sweep.experimentAt(point), {0, 200}).report.largest.value);
        compared += valueAt(sweep.experimentAt(point), 200, "x") < 0 ? 1 : 0;
    };
    sweep.run(sweep.size(), std::identity{}, {1}, compare, {});
    EXPECT_EQ(compared, 101);
}

TEST(TypedSlopes, AFiniteSlopeIsFoundThroughAnOverflowOrAZero) {
    for (const std::string gate : {"1 / (1 + exp(-(v - 20) / 0.1))", "exp(-exp(-(v - 20) / 0.1))",
                                   "1 / cosh((v - 20) / 0.1)^2", "1 - tanh(exp(-(v - 20) / 0.1))"}) {
        const Experiment cell = typed("v' = -(v + 65) / 10 + 2 s; s' = -s / 5 + " + gate + "; v(0) = -40");
        EXPECT_NEAR(measureExponent(cell, {200, 2000}).report.largest.value, -0.1, 1e-6) << gate;
    }
    for (const std::string start : {"0", "1"}) {
        const Experiment root = typed("c' = 1 - c; e' = sqrt(c) - 3 e; e(0) = " + start);
        EXPECT_NEAR(measureExponent(root, {10, 200}).report.largest.value, -1, 1e-4) << start;
    }
}

TEST(TypedSlopes, ASmoothGroundThatIsWrittenWithALengthHasModes) {
    for (const std::string ground : {"2 r^2", "2 r r + r^3", "-4 cos(r)"}) {
        for (const char* start : {"0", "0.3"}) {
            const Experiment bowl =
                typed("r = sqrt(x^2 + y^2); lagrangian = (x'^2 + y'^2) / 2 - (" + ground + ")", {{"x", start}});
            EXPECT_THAT(bowl.system().modeFrequencies(bowl.parameters()),
                        testing::Pointwise(testing::DoubleNear(1e-7), std::vector(2, std::numbers::inv_pi)))
                << ground << ' ' << start;
        }
    }
}

TEST(TypedErrors, AGhostPartsAlikeInAnyUnits) {
    const auto separationIn = [](double unit, double time) {
        const Experiment lorenz = typed("s = " + formatExact(unit) +
                                        "; x(0) = s\n"
                                        "x' = 10 (y - x); y' = x (28 - z / s) - y; z' = x y / s - 8/3 z");
        return valueAt(lorenz, time, "separation") / unit;
    };
    for (const double unit : {1e-12, 1e12}) {
        EXPECT_NEAR(separationIn(unit, 0), 1e-10, 1e-14);
        EXPECT_NEAR(separationIn(unit, 1) / separationIn(1, 1), 1, 0.01);
        EXPECT_GT(separationIn(unit, 60), 1e-3);
    }
    EXPECT_GT(separationIn(1e7, 60), 1e-3);
}

TEST(TypedErrors, ModesDoNotDependOnUnits) {
    const auto frequenciesIn = [](const std::string& first, const std::string& second, const std::string& time) {
        const Experiment spring =
            typed("A = " + first + "; B = " + second + "; T = " + time + "; r = p / A; a = q / B\n" +
                  "lagrangian = T^2 (r'^2 + r^2 a'^2) / 2 + 9 r cos(a) - 18 (r - 1)^2; p(0) = 1.2 A; q(0) = 0.8 B");
        return spring.system().modeFrequencies(spring.parameters());
    };
    for (const char* first : {"1e-12", "1", "1e12"}) {
        for (const char* second : {"1e-12", "1", "1e12"}) {
            for (const double time : {1e-12, 1.0, 1e12}) {
                const double unit = 1 / (2 * std::numbers::pi * time);
                EXPECT_THAT(frequenciesIn(first, second, formatExact(time)),
                            testing::Pointwise(testing::DoubleNear(1e-8 * unit),
                                               std::vector{std::sqrt(9 / 1.25) * unit, 6 * unit}))
                    << first << ' ' << second << ' ' << time;
            }
        }
    }
}

} // namespace
} // namespace chaophone::test
