#pragma once

#include "libaudio/Midi.h"

#include <functional>
#include <string>
#include <thread>
#include <vector>

namespace chaophone {

/// Listens to every MIDI source of ALSA and JACK, as they come and go. One that goes has its notes and its pedal let
/// go. Both functions are called on threads of its own, and no more once it has been destroyed.
class MidiInputs {
public:
    using Receiver = std::function<void(MidiMessage)>;

    MidiInputs(Receiver receive, std::function<void(std::vector<std::string>)> onNamesChanged);

private:
    std::jthread thread_;
};

} // namespace chaophone
