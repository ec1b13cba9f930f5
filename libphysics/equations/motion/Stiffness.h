#pragma once

#include "libphysics/equations/motion/Machines.h"
#include "libphysics/equations/motion/Phase.h"

namespace chaophone::equations {

/// After a step of `length`, decides between the explicit and the stiff method, by the largest rate in the Jacobian.
/// It also keeps an explicit step within its stability, of which a motion at rest gives the error control no sign.
void reviewStiffness(Machines& machines, Phase& phase, double length);

/// A number in (−½, ½) from a sequence without a pattern, for a direction that favours none.
double patternless(std::size_t index);

} // namespace chaophone::equations
