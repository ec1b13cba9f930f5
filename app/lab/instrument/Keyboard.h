#pragma once

#include "app/lab/instrument/KeyVoice.h"
#include "libaudio/Midi.h"

#include <array>
#include <vector>

namespace chaophone {

/// Follows keys, pedals and wheels through MIDI messages, and says what is to become of the voices. One thread at a
/// time.
class Keyboard {
public:
    struct Change {
        enum Kind { Strike, Release, Press, Express, Silence };

        Kind kind{};
        std::size_t channel = 0;
        std::size_t voice = 0; ///< Counted from 0 in the order of the strikes. The last two kinds are of the channel.
        KeyStroke stroke{};    ///< With Express, the channel's expression. With Press, the lift is the key's own.
    };

    /// Valid until the next call.
    std::span<const Change> take(MidiMessage message);

private:
    struct HeldKey {
        std::size_t voice = 0;
        int key = 0;
        bool isDown = true; ///< If not, the pedal holds it.
    };

    struct ChannelState {
        std::vector<HeldKey> held{}; ///< The oldest first.
        bool isPedalDown = false;
        double bend = 0;
        double wheel = 0;
        double pressure = 0;

        [[nodiscard]] Expression expression() const { return {bend, std::max(wheel, pressure)}; }
    };

    void takeKey(MidiMessage message);
    void takeController(MidiMessage message);
    template <class Which>
    void release(std::size_t channel, Which isMeant);

    std::array<ChannelState, MidiMessage::channels> channels_{};
    std::vector<Change> changes_;
    std::size_t strikes_ = 0;
};

} // namespace chaophone
