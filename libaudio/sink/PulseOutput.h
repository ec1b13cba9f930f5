#pragma once

#include "libaudio/BlockOutput.h"

#include <memory>
#include <string>

namespace chaophone {

/// A stream to PulseAudio or PipeWire with only some milliseconds queued, for keys. After a dropout
/// it queues more. A device that is not there gives way to the default one. Null if no server answers in two seconds.
std::unique_ptr<BlockOutput> openPulseOutput(const std::string& device);

} // namespace chaophone
