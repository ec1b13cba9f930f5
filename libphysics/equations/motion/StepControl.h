#pragma once

#include "libphysics/system/ParameterSpec.h"

namespace chaophone::equations {

// The rules by which a Trajectory chooses its steps. LaneSteps follows the same ones.

inline constexpr double stepSafety = 0.85;
inline constexpr Range stepFactors{0.2, 6};
/// A tangent's errors only blur an average, where those of the motion are magnified by it.
inline constexpr double tangentLeeway = 100;
/// An explicit method is checked for stiffness after this many steps, and whenever its step leaps by this factor.
inline constexpr double stepsBetweenChecks = 64;
inline constexpr double suspectLeap = 3;

} // namespace chaophone::equations
