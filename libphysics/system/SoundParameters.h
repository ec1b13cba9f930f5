#pragma once

#include "libphysics/system/Descriptor.h"

namespace chaophone {

// The parameters of the note, which mean the same in every system that has them.

ParameterSpec pitchParameter();
ParameterSpec noteLengthParameter(Condition relevantIf = {});
ParameterSpec sampleRateParameter();
ParameterSpec stereoParameter();

/// Touch, decay, release and tuning, for a system with a pitch.
std::vector<ParameterSpec> voiceParameters();
/// A choice among `sounds`, the first being the default.
ParameterSpec signalParameter(const std::vector<SignalSpec>& sounds);

inline constexpr double longestNote = 120; ///< Seconds of sound.

} // namespace chaophone
