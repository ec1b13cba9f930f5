#include "libanalysis/Orbits.h"

#include "libphysics/system/Channels.h"
#include <algorithm>
#include <array>
#include <optional>
#include <stop_token>
#include <utility>

namespace chaophone {
namespace {

/// Points of the sequence that steps by powers of the plastic number: any first few of them lie evenly.
std::vector<std::vector<Setting>> startsOn(const EnergyShell& shell, std::size_t count) {
    constexpr double plastic = 1.324717957244746;
    std::vector<std::vector<Setting>> starts;
    for (double n = 0; starts.size() < count; ++n) {
        const Point point{std::lerp(shell.xRange.min, shell.xRange.max, std::fmod(0.5 + n / plastic, 1.0)),
                          std::lerp(shell.yRange.min, shell.yRange.max, std::fmod(0.5 + n / (plastic * plastic), 1.0))};
        if (std::optional<std::vector<Setting>> start = shell.startAt(point)) {
            starts.push_back(std::move(*start));
        }
    }
    return starts;
}

} // namespace

Orbit traceOrbit(Runner& runner, const Plane& plane, Channel x, Channel y, double end, const JobControl& job) {
    Orbit orbit;
    const auto addPoint = [&] {
        const std::vector<double> row = runner.sample(runner.time(), std::array{x, y});
        orbit.points.push_back({row[0], row[1]});
        orbit.times.push_back(runner.time());
        return orbit.points.size() < mostCrossings;
    };
    findCrossings(runner, plane, end, addPoint, job);
    orbit.health = runner.health();
    return orbit;
}

Orbit traceOnShell(const Experiment& experiment, const EnergyShell& shell, double duration,
                   const std::stop_token& stop) {
    Runner runner = runFrom(experiment, channelsOf(experiment, &Roles::logGrowth), stop);
    Orbit orbit = traceOrbit(runner, readPlane(experiment, shell.plane), channelNamed(experiment, shell.x),
                             channelNamed(experiment, shell.y), duration);
    orbit.exponent = runner.sample(runner.time(), &Roles::logGrowth) / runner.time();
    return orbit;
}

void fillShell(const Experiment& experiment, std::size_t count, double duration, Workforce workforce,
               const std::function<void(const Orbit&)>& take, const JobControl& job) {
    const std::optional<EnergyShell> shell = experiment.system().energyShell(experiment.parameters());
    if (!shell) {
        throw InputError(
            TR("section", "Only a system with two degrees of freedom has an energy shell that fits on a page."));
    }
    const std::vector<std::vector<Setting>> starts = startsOn(*shell, count);
    std::vector<Message> failures;
    std::vector<Message> doubts;
    const auto work = [&](Tile tile, const std::stop_token& stop) -> Handover {
        std::vector<Orbit> orbits;
        std::vector<Message> failed;
        for (std::size_t index = tile.first; index < tile.first + tile.count; ++index) {
            try {
                orbits.push_back(traceOnShell(experiment.with(starts[index]), *shell, duration, stop));
            } catch (const Error& error) {
                failed.push_back(error.message());
            }
        }
        return [&, orbits, failed] {
            for (const Orbit& orbit : orbits) {
                take(orbit);
                if (orbit.health.isDoubtful()) {
                    doubts.push_back(orbit.health.warnings().front());
                }
            }
            failures.insert(failures.end(), failed.begin(), failed.end());
        };
    };
    workInTiles(count, 1, workforce, work, job);
    if (!doubts.empty()) {
        job.tell({{TR("section", "%1 of %2 orbits come with a warning. The first: %3"),
                   {std::to_string(doubts.size()), std::to_string(count), doubts.front()}}});
    }
    if (!failures.empty()) {
        job.tell({{TR("section", "%1 of %2 orbits are left out. The first: %3"),
                   {std::to_string(failures.size()), std::to_string(count), failures.front()}}});
    }
}

} // namespace chaophone
