#include "libphysics/integrators/StepControl.h"
#include <algorithm>
#include <cmath>
#include <numbers>

namespace chaophone {

StepBounds<double> boundsOf(const StepControl& control) {
    constexpr double periodsInHorizon = 2000;
    return {.tolerance = control.tolerance,
            .perHorizon = control.slowRate / (periodsInHorizon * 2 * std::numbers::pi),
            .perUnitEnergy = 1 / control.unitEnergy,
            .rate = std::sqrt(control.slowRate * control.fastRate),
            .shortest = 1e-7 * control.firstStep(),
            // A motion at rest allows any step, but its tangents would need too many pieces. And their error estimate
            // is blind to a decay by about e^4.6 in one step.
            .longest = std::min({1 / control.slowRate, 64 / control.fastRate, 4 / control.drag}),
            // On ẏ = iωy the estimate is 1.1e-4 (ωh)⁵ and the error 6.5e-8 (ωh)⁹. That gets a tenth of the tolerance.
            .tangentMiss = std::pow(1.1e-4 * std::pow(control.tolerance / 6.5e-7, 5.0 / 9), 2)};
}

} // namespace chaophone
