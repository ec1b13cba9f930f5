#pragma once

#include "libphysics/system/Descriptor.h"

namespace chaophone {

/// Names the version of a system's numerics, and the compiler. With the instruction set, they fix a run's bits.
std::string buildName(const Descriptor& descriptor);

/// With the version and the instruction set: all that a measure's bits depend on.
std::string fullBuildName(const Descriptor& descriptor);

/// A stored name as buildName() would give it.
std::string presentSpelling(const std::string& build);

std::string versionName();

} // namespace chaophone
