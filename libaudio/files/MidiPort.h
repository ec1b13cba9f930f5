#pragma once

#include "libaudio/files/Midi.h"

#include <bitset>

namespace chaophone {

// An `exclusive` is a system exclusive message, from after its first byte.

/// Whether it is the reset of GM, GS or XG.
bool isReset(std::string_view exclusive);

bool changesPitch(std::string_view exclusive);

/// Follows what concerns all the channels of one port: resets, and which channels are for drums. One thread at a time.
class MidiPort {
public:
    void take(MidiMessage message);

    /// Gives what reset() does, if it is a reset.
    std::vector<MidiMessage> takeExclusive(std::string_view exclusive);

    /// Gives a Reset for each channel that has been used since the last time.
    std::vector<MidiMessage> reset();

    [[nodiscard]] bool isForDrums(std::size_t channel) const { return drums_[channel]; }

private:
    using Channels = std::bitset<MidiMessage::channels>;

    Channels used_;
    Channels drums_{1U << 9U};
    bool isXg_ = false;
};

} // namespace chaophone
