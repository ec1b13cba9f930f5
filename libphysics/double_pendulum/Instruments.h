#pragma once

#include "libphysics/system/Descriptor.h"

#include <vector>

namespace chaophone {

/// `presets`, and after them those that are made to be played from keys.
std::vector<Preset> withArmInstruments(std::vector<Preset> presets);

} // namespace chaophone
