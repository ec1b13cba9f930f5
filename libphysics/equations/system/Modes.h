#pragma once

#include "libphysics/equations/system/Setup.h"
#include "libphysics/system/LinearBasis.h"

namespace chaophone::equations {

/// The small oscillations of a Lagrangian about the stable rest that lies downhill from the start:
///
///     M q″ + G q′ + K q = 0,   M = ∂²L/∂q′²,   G = A − Aᵀ,   A = ∂²L/∂q′∂q,   K = −∂²L/∂q²
///
/// Forces and drag play no part, and a motion that nothing restores is no mode. Nothing if there is no such rest.
std::optional<LinearBasis> modesOf(Machines& machines, const Setup& setup);

} // namespace chaophone::equations
