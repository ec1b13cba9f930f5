#include "libphysics/simd/InstructionSet.h"

#include <hwy/highway.h>

namespace chaophone {

std::string instructionSet() {
    // The lowest bit is the best.
    const std::int64_t usable = HWY_SUPPORTED_TARGETS & HWY_TARGETS;
    return hwy::TargetName(usable & -usable);
}

} // namespace chaophone
