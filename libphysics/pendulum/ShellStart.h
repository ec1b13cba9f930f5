#pragma once

#include "libphysics/pendulum/Pendulum.h"
#include "libphysics/smooth/SmoothModel.h"

namespace chaophone::pendulum {

/// A state with this energy, in joules, drawn by the microcanonical measure δ(H − E) dθ dp.
///
/// With the momenta integrated out, N angles have the density √det M(θ) (E − V(θ))^(N/2 − 1). Metropolis steps draw
/// them, since plain rejection would take a time exponential in N. The rates are then Gaussian with the covariance
/// M⁻¹, scaled to the energy that is left. `model` says what the energies are. Any thread may call it.
Phase pointOnShell(const Pendulum& pendulum, const SmoothModel& model, double energy, double seed);

} // namespace chaophone::pendulum
