#include "libanalysis/Exponents.h"
#include "libanalysis/sections/Orbits.h"
#include "libaudio/notes/Note.h"
#include "tests/support/Commands.h"
#include "tests/support/Experiments.h"
#include "tests/support/InstructionSets.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace chaophone::test {
namespace {

std::vector<double> spectrumOf(const std::string& link, double duration) {
    std::vector<double> exponents;
    for (const ExponentReport& report : measureSpectrum(experimentOf(link), {0, duration}).exponents) {
        exponents.push_back(report.largest.value);
    }
    return exponents;
}

std::vector<double> crossingTimes(const std::string& link, const std::string& plane, const char* direction,
                                  double end) {
    const Experiment experiment = experimentOf(link);
    Runner runner = runFrom(experiment, {});
    return traceOrbit(runner, readPlane(experiment, plane, direction), {}, {}, end).times;
}

/// Hénon's further constant of the Toda chain, I₄, for fixed ends (Phys. Rev. B 9 (1974) 1921), as the trace of L⁴ of
/// the ring that a mirror image closes it into.
double todaInvariant(const std::vector<double>& qv, double k, double k2) {
    const std::size_t n = qv.size() / 2;
    const double a = 2 * k2 / k;
    std::vector<double> q(2 * n + 2);
    std::vector<double> p(2 * n + 2);
    for (std::size_t j = 0; j < n; ++j) {
        q[j + 1] = -(q[2 * n + 1 - j] = -a * qv[j]);
        p[j + 1] = -(p[2 * n + 1 - j] = -a * qv[n + j] / std::sqrt(k));
    }
    double sum = 0;
    for (std::size_t j = 0; j < q.size(); ++j) {
        const std::size_t next = (j + 1) % q.size();
        const double spring = std::exp(q[next] - q[j]);
        const double beyond = std::exp(q[(j + 2) % q.size()] - q[next]);
        sum += std::pow(p[j], 4) + 4 * spring * (p[j] * p[j] + p[j] * p[next] + p[next] * p[next]) +
               2 * spring * spring + 4 * spring * beyond;
    }
    return sum;
}

} // namespace

TEST(Exponents, UndampedOnesPairUpAndOnePairIsZero) {
    for (const char* link : {"fput?tau=0", "fput?tau=0&n=7&integrator=verlet&step=0.005", "double-pendulum?tau=0",
                             "double-pendulum?tau=0&integrator=gauss4&tolerance=1e-4", "pendulum-chain"}) {
        const std::vector<double> spectrum = spectrumOf(link, 600);
        EXPECT_GT(spectrum.front(), 0.5) << link;
        for (std::size_t i = 0; i < spectrum.size() / 2; ++i) {
            EXPECT_NEAR(spectrum[i] + spectrum[spectrum.size() - 1 - i], 0, 0.015) << link << ' ' << i;
        }
        EXPECT_NEAR(spectrum[spectrum.size() / 2], 0, 0.02) << link;
        EXPECT_NEAR(spectrum.front(), measureExponent(experimentOf(link), {0, 600}).report.largest.value, 1e-9) << link;
    }
}

TEST(Exponents, DragShrinksPhaseSpaceAtItsOwnRate) {
    // Each velocity decays at 2 / tau, however chaotic the motion.
    for (const auto& [link, rate] :
         {std::pair{"fput?tau=40", 4 * 0.05}, std::pair{"double-pendulum?tau=20", 2 * 0.1}}) {
        const std::vector<double> spectrum = spectrumOf(link, 100);
        EXPECT_NEAR(std::accumulate(spectrum.begin(), spectrum.end(), 0.0), -rate, 1e-5) << link;
    }
}

TEST(Exponents, TheVerdictAndSaliAgree) {
    for (const auto& [link, chaotic] : {std::pair{"double-pendulum?tau=0&energy=2", false},
                                        {"double-pendulum?tau=0", true},
                                        {"fput?tau=0&energy=0.005", false},
                                        {"fput?tau=0", true}}) {
        EXPECT_EQ(measureExponent(experimentOf(link), {0, 600}).verdict, chaotic ? Verdict::Chaotic : Verdict::Regular)
            << link;
        const double sali = followAlignment(experimentOf(link), {0, 600}).back().y;
        EXPECT_TRUE(chaotic ? sali < 1e-12 : sali > 1e-6) << link << ' ' << sali;
        EXPECT_EQ(measureExponent(experimentOf(link), {0, 30}).verdict, Verdict::Unsettled) << link;
    }
    const std::array modes{1.0, 2.0};
    EXPECT_EQ(verdictOf({0.5, 0.12}, 100, modes), Verdict::Chaotic);
    EXPECT_EQ(verdictOf({0.5, 0.13}, 100, modes), Verdict::Unsettled);
    EXPECT_EQ(verdictOf({0.14, 0.001}, 100, modes), Verdict::Regular);
}

TEST(Section, APlainPendulumCrossesOnceInItsEllipticPeriod) {
    const double period = 4 * std::sqrt(0.8 / 9.81) * std::comp_ellint_1(std::sin(1.25));
    for (const std::string method : {"tolerance=1e-11", "integrator=rk4&step=0.0005"}) {
        for (const auto& [direction, first, spacing] :
             {std::tuple{"up", 0.75, 1.0}, {"down", 0.25, 1.0}, {"both", 0.25, 0.5}}) {
            std::vector<double> expected;
            for (int i = 0; first + i * spacing < 5; ++i) {
                expected.push_back((first + i * spacing) * period);
            }
            EXPECT_LT(largestGap(crossingTimes("pendulum-chain?n=1&lengths=0.8&q=2.5&" + method, "q1=0", direction,
                                               5 * period),
                                 expected),
                      1e-8)
                << direction;
        }
    }
}

TEST(Section, AWhirlCrossesEveryAngleOnceATurnAndNeverAtItsStart) {
    // From the bottom at 9 rad/s, a turn takes 4 K(k) / 9, where k = 2 √(g / l) / 9.
    const double turn = 4 * std::comp_ellint_1(2 * std::sqrt(9.81) / 9) / 9;
    const std::string whirl = "pendulum-chain?n=1&lengths=1&q=0&v=9&tolerance=1e-11";
    EXPECT_LT(largestGap(crossingTimes(whirl, "q1=360°", "both", 2.6 * turn), std::vector{turn, 2 * turn}), 1e-8);
    EXPECT_LT(
        largestGap(crossingTimes(whirl, "q1=180°", "up", 2.6 * turn), std::vector{turn / 2, 1.5 * turn, 2.5 * turn}),
        1e-8);
    EXPECT_TRUE(crossingTimes(whirl, "q1=1", "down", 2.6 * turn).empty());
}

TEST(Section, ItsRowsAreTheMotionAtThoseTimes) {
    const std::vector<std::string> lines = runCli("section fput --plane v2=0.1 --duration 60 --columns v2,q3").lines();
    ASSERT_GT(lines.size(), 30U);
    const std::vector<std::string> last = split(lines.back(), ',');
    EXPECT_NEAR(std::stod(last[1]), 0.1, 1e-11);
    EXPECT_EQ(std::stod(last[2]), valuesAt(experimentOf("fput"), std::stod(last[0]), {"q3"}).front());
    EXPECT_THAT(runCli("section fput --plane q*=0 --duration 1").err, testing::HasSubstr("several"));
}

TEST(Section, OrbitsStartOnTheShellAndFindIslandsAndSea) {
    const Experiment experiment = experimentOf("double-pendulum?energy=18&m2=1.2&l1=0.9");
    const EnergyShell shell = experiment.system().energyShell(experiment.parameters()).value_or(EnergyShell{});
    const std::vector<double> start =
        valuesAt(experiment.with(shell.startAt({0.4, -2}).value_or(std::vector<Setting>{})), 0,
                 {"q1", "q2", "p2", "energy", "v1"});
    EXPECT_LT(largestGap(std::span(start).first(4), std::vector<double>{0, 0.4, -2, 18}), 1e-13);
    EXPECT_GT(start[4], 0);
    EXPECT_FALSE(shell.startAt({0, 1.001 * shell.yRange.max}));
    EXPECT_FALSE(shell.startAt({1.001 * shell.xRange.max, 0}));

    std::vector<double> exponents;
    fillShell(experiment, 24, 400, {}, [&](const Orbit& orbit) {
        exponents.push_back(orbit.exponent);
        EXPECT_GT(orbit.points.size(), 80U);
        EXPECT_TRUE(std::ranges::all_of(orbit.points, [&](Point point) { return shell.startAt(point).has_value(); }));
    });
    ASSERT_EQ(exponents.size(), 24U);
    EXPECT_LT(std::ranges::min(exponents), 0.03);
    EXPECT_GT(std::ranges::max(exponents), 0.2);
}

TEST(Toda, KeepsAConstantOfMotionThatOtherSpringsLose) {
    const auto changeOver = [](const std::string& link) {
        const auto at = [&](double time) {
            return todaInvariant(valuesAt(experimentOf(link), time, {"q*", "v*"}), 10, 50);
        };
        return std::abs(at(200) / at(0) - 1);
    };
    onEveryInstructionSet([&] { EXPECT_LT(changeOver("fput?law=toda&k2=50&tau=0&n=5&tolerance=1e-10"), 1e-8); });
    EXPECT_GT(changeOver("fput?k2=50&k3=167&tau=0&n=5"), 1e-2);
}

TEST(Toda, IsRegularAndWithinItsToleranceAtAnyEnergy) {
    for (const std::string settings : {"k2=50", "k2=-400&energy=60&n=3", "k2=50&energy=100&n=9&start=pluck&index=3",
                                       "k2=0.001&energy=1e-9&tolerance=1e-11"}) {
        const Experiment experiment = experimentOf("fput?law=toda&tau=0&" + settings);
        const ExponentRun run = measureExponent(experiment, {0, 1000});
        EXPECT_EQ(run.verdict, Verdict::Regular) << settings;
        EXPECT_LT(run.health.energyError, experiment.parameters().number("tolerance")) << settings;
    }
    EXPECT_THAT(complaintOf([] { experimentOf("fput?law=toda"); }), testing::HasSubstr("k2"));
}

TEST(StereoGhost, BothEarsAgreeUntilChaosPartsThem) {
    for (const std::string system : {"fput", "double-pendulum"}) {
        const auto gapIn = [&](const std::string& settings, std::ptrdiff_t first, std::ptrdiff_t count) {
            const Sound sound =
                renderNote(experimentOf(joined(std::array{system, settings}, "?stereo=ghost&tau=0&note_length=0.5&")))
                    .sound;
            EXPECT_EQ(sound.right.size(), sound.samples.size());
            return largestGap(std::vector<double>(sound.samples.begin() + first, sound.samples.begin() + first + count),
                              std::vector<double>(sound.right.begin() + first, sound.right.begin() + first + count));
        };
        EXPECT_LT(gapIn("", 0, 300), 1e-3) << system;
        EXPECT_GT(gapIn("", 12'000, 6000), 0.4) << system;
        EXPECT_LT(gapIn("energy=0.002", 0, 24'000), 1e-4) << system;
    }
}

TEST_F(CommandFiles, TheStereoFlagWritesTwoChannels) {
    SKIP_ON_WINDOWS("It needs SoX.");
    ASSERT_EQ(runCli("render fput --set tau=20 --stereo-ghost -o " + path("a.wav")).status, cli::Success);
    EXPECT_EQ(runProgram("soxi", {"-c", folder.filePath("a.wav")}).out, "2\n");
    EXPECT_THAT(runCli("render fountain --stereo-ghost -o " + path("b.wav")).err, testing::HasSubstr("has no ghost"));
}

} // namespace chaophone::test
