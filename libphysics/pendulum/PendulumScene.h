#pragma once

#include "libphysics/pendulum/Pendulum.h"
#include "libphysics/smooth/SmoothModel.h"

namespace chaophone::pendulum {

/// Rods and bobs, the bobs' areas in proportion to their masses.
Scene drawPendulum(const Pendulum& pendulum, std::span<const Likeness> likenesses, double energy);

/// The angles after bob `held` is pulled towards `target`. The links above it follow, and those below keep their
/// angles.
std::vector<double> pulledTo(const Pendulum& pendulum, std::vector<double> angles, std::size_t held, Point target);

} // namespace chaophone::pendulum
