#pragma once

#include "app/lab/explore/Section.h"
#include "app/lab/explore/Tiles.h"
#include <cstddef>
#include <functional>
#include <vector>

namespace chaophone {

/// One run's crossings of a plane.
struct Orbit {
    std::vector<Point> points{};
    std::vector<double> times{};
    double exponent = noValue;
    Health health{};
};

/// Beyond this many, more points only paint over the others.
inline constexpr std::size_t mostCrossings = 50'000;

/// The channels `x` and `y` at the crossings up to `end`.
Orbit traceOrbit(Runner& runner, const Plane& plane, Channel x, Channel y, double end, const Watch& watch = {});

/// Traces `count` undamped orbits, each for `duration`, from points spread evenly over the experiment's energy shell.
/// They come with their exponents, in order, on the calling thread. One that fails is left out, and counted in a
/// notice.
void fillShell(const Experiment& experiment, std::size_t count, double duration, Workforce workforce,
               const std::function<void(const Orbit&)>& take, const Watch& watch = {});

} // namespace chaophone
