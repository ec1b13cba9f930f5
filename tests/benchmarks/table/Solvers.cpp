// The solvers' rows of the table that scripts/bench prints. An argument picks the rows whose names contain it.
#include "libanalysis/Exponents.h"
#include "libanalysis/sweeps/Sweep.h"
#include "tests/benchmarks/table/Peer.h"
#include "tests/benchmarks/table/Report.h"
#include "tests/support/Experiments.h"
#include "tests/support/PlainFountain.h"
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace chaophone::test {
namespace {

constexpr double hour = 3600;
constexpr double wantedError = 1e-6;

/// Going down in steps of 26%, which change the peer's cost by 3%.
double loosestTolerance(const std::function<double(double)>& errorAt) {
    double tolerance = 1e-9;
    for (double error = 0; (error = errorAt(tolerance)) > wantedError;) {
        // The error goes roughly with the tolerance, so it can hurry while it is far off.
        tolerance /= std::pow(10, 0.1 * std::max(std::floor(10 * std::log10(error / wantedError / 2)), 1.0));
    }
    return tolerance;
}

void orbitRow(const std::string& name, const std::string& link, const Peer& peer, const std::string& aim) {
    const double tolerance = loosestTolerance([&](double trial) { return peer(trial, hour).energyError; });
    ExponentRun ours;
    PeerResult theirs;
    const auto [our, their] =
        race([&] { ours = measureExponent(experimentOf(link), {0, hour}); }, [&] { theirs = peer(tolerance, hour); });
    report({name, timeText(our), timeText(their), ratioText(their / our), aim, formatNumber(ours.health.energyError, 2),
            formatNumber(theirs.energyError, 2)});
    std::cerr << "exponents: " << ours.report.largest.value << " and " << theirs.exponent << '\n';
}

void longChainRow(const std::string& name) {
    constexpr double massSteps = 2e7;
    const auto costOf = [](int masses) {
        const Experiment chain = experimentOf("fput?tau=0&n=" + std::to_string(masses));
        return [masses, chain] {
            Runner runner = runFrom(chain, channelsNamed(chain, {"log_growth"}));
            runner.goTo(massSteps / masses * runner.simulation().stepSize());
        };
    };
    const auto [large, small] = race(costOf(1024), costOf(64));
    report({name, formatNumber(1e9 * large / massSteps) + " ns",
            formatNumber(1e9 * small / massSteps) + " ns at N = 64", ratioText(large / small) + " the cost",
            "at most 1.5×", "", ""});
}

Sweep releaseMap(std::size_t side, const std::string& measure, double duration) {
    return {experimentOf("double-pendulum?tau=0"),
            {{{"q1", {0.2, 3}, side}, {"q2", {-3, 3}, side}}, measure, duration}};
}

/// Gives the largest value.
double runWhole(const Sweep& sweep, std::size_t threads) {
    double largest = 0;
    sweep.run(sweep.size(), std::identity{}, {threads},
              [&](std::size_t /*point*/, const Cell& cell) { largest = std::max(largest, cell.value); }, {});
    return largest;
}

void exponentMapRow(const std::string& name) {
    constexpr std::size_t side = 10;
    const Sweep sweep = releaseMap(side, "lyapunov", hour);
    const auto peerMap = [&](double tolerance) {
        double worst = 0;
        for (std::size_t point = 0; point < sweep.size(); ++point) {
            const Peer peer = doublePendulumPeer({sweep.valueAt(0, point), sweep.valueAt(1, point), 0, 0});
            worst = std::max(worst, peer(tolerance, hour).energyError);
        }
        return worst;
    };
    const double tolerance = loosestTolerance(peerMap);
    double theirError = 0;
    const auto [our, their] = race([&] { runWhole(sweep, 1); }, [&] { theirError = peerMap(tolerance); });
    report({name, timeText(our), timeText(their), ratioText(their / our), "13×",
            formatNumber(runWhole(releaseMap(side, "energy_error", hour), 0), 2), formatNumber(theirError, 2)});
}

void chainSweepRow(const std::string& name) {
    constexpr std::size_t runs = 24;
    const auto sweepOf = [](const std::string& measure) {
        return Sweep(experimentOf("fput?tau=0"), {{{"energy", {2.4, 2.6}, runs}}, measure, hour});
    };
    const Sweep sweep = sweepOf("lyapunov");
    const Peer peer = chainPeer(4);
    const double tolerance = loosestTolerance([&](double trial) { return peer(trial, hour).energyError; });
    double theirError = 0;
    // The energies lie about that of the peer's one run, which stands for each.
    const auto [our, their] =
        race([&] { runWhole(sweep, 1); }, [&] { theirError = peer(tolerance, hour).energyError; });
    report({name, timeText(our), timeText(runs * their), ratioText(runs * their / our), "22×",
            formatNumber(runWhole(sweepOf("energy_error"), 0), 2), formatNumber(theirError, 2)});
}

void twoCoreRow(const std::string& name) {
    const Sweep sweep = releaseMap(96, "lyapunov", 60);
    const auto [two, one] = race([&] { runWhole(sweep, 2); }, [&] { runWhole(sweep, 1); });
    report({name, timeText(two), timeText(one) + " on one", ratioText(one / two), "1.8×", "", ""});
}

void fountainRow(const std::string& name) {
    constexpr int steps = 100'000;
    double error = 0;
    const auto ours = [&] {
        Runner runner = runFrom(experimentOf("fountain"), {});
        runner.goTo(steps * PlainFountain::dt);
        error = runner.simulation().largestEnergyError();
    };
    const auto plain = [] {
        PlainFountain fountain(300, 1);
        for (int step = 0; step < steps; ++step) {
            fountain.step();
        }
        // The compiler must take the result to be read.
        asm volatile("" : : "r"(&fountain) : "memory");
    };
    const auto [our, their] = race(ours, plain);
    report({name, timeText(our), timeText(their) + " by a plain loop", ratioText(their / our), "4×",
            formatNumber(error, 2), ""});
}

void reportSolvers(const std::string& wanted) {
    using Name = const std::string&;
    const std::vector<std::pair<std::string, void (*)(Name)>> rows{
        {"Chain, N = 4", [](Name name) { orbitRow(name, "fput?tau=0", chainPeer(4), "13×"); }},
        {"Chain, N = 32", [](Name name) { orbitRow(name, "fput?tau=0&n=32", chainPeer(32), "15×"); }},
        {"Chain, a sweep of 24 with N = 4", chainSweepRow},
        {"Chain, N = 1024, per mass and step", longChainRow},
        {"Double pendulum, one orbit",
         [](Name name) { orbitRow(name, "double-pendulum?tau=0", doublePendulumPeer({0, 0, 0, 10}), "4×"); }},
        {"Double pendulum, 100 exponents", exponentMapRow},
        {"A map on two cores", twoCoreRow},
        {"Pendulum chain, 10 links",
         [](Name name) { orbitRow(name, "pendulum-chain?n=10", pendulumChainPeer(), "5×"); }},
        {"Fountain, classic, 10 s", fountainRow}};
    report({"Work", "Chaophone", "Peer", "Ratio", "Aim", "Our energy error", "The peer's"});
    report({"---", "---", "---", "---", "---", "---", "---"});
    for (const auto& [name, row] : rows) {
        if (name.find(wanted) != std::string::npos) {
            row(name);
        }
    }
}

} // namespace

} // namespace chaophone::test

int main(int argc, char** argv) {
    chaophone::test::reportSolvers(argc > 1 ? argv[1] : "");
}
