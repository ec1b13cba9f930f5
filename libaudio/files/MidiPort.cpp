#include "libaudio/files/MidiPort.h"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <utility>

namespace chaophone {
namespace {

/// The start of a system exclusive message, in hexadecimal.
std::string digitsOf(std::string_view exclusive) {
    // Roland's have a checksum before the closing byte.
    exclusive.remove_suffix(std::min<std::size_t>(exclusive.size(), exclusive.starts_with('\x41') ? 2 : 1));
    std::string digits;
    for (const char byte : exclusive.substr(0, 24)) {
        constexpr std::string_view hex = "0123456789abcdef";
        digits += {hex[static_cast<std::uint8_t>(byte) / 16U], hex[static_cast<std::uint8_t>(byte) % 16U]};
    }
    return digits;
}

/// A dot in `start` stands for any digit.
bool startsLike(std::string_view digits, std::string_view start) {
    return std::ranges::equal(start, digits.substr(0, start.size()),
                              [](char wanted, char digit) { return wanted == '.' || wanted == digit; });
}

/// A system exclusive message that sets a pitch, in hexadecimal digits.
struct TuningMessage {
    std::string_view start{};
    std::string_view neutral{}; ///< The data that leave the pitch as it is.
};

} // namespace

bool isReset(std::string_view exclusive) {
    // General MIDI 1 and 2, Roland's reset and its change of mode, and Yamaha's two.
    constexpr std::array known{"7e..0901",       "7e..0903",     "41..421240007f00",
                               "41..421200007f", "431.4c00007e", "431.4c00007f"};
    return std::ranges::any_of(known, std::bind_front(startsLike, digitsOf(exclusive)));
}

bool changesPitch(std::string_view exclusive) {
    constexpr std::string_view flatScale = "404040404040404040404040";
    constexpr auto known = std::to_array<TuningMessage>(
        {// The MIDI Tuning Standard, and the universal fine and coarse master tuning.
         {"7e..08", "none"},
         {"7f..08", "none"},
         {"7f..0403", "0040"},
         {"7f..0404..", "40"},
         // Roland GS: the master tuning and key shift, and a part's key shift, detuning, bend range and scale.
         {"41..4212400000", "00040000"},
         {"41..4212400005", "40"},
         {"41..4212401.16", "40"},
         {"41..4212401.17", "0800"},
         {"41..4212402.10", "42"},
         {"41..4212401.4.", flatScale},
         // Yamaha XG: the same.
         {"431.4c000000", "00040000"},
         {"431.4c000006", "40"},
         {"431.4c08..08", "40"},
         {"431.4c08..09", "0800"},
         {"431.4c08..23", "42"},
         {"431.4c08..4.", flatScale}});
    return std::ranges::any_of(known, [digits = digitsOf(exclusive)](const TuningMessage& message) {
        return startsLike(digits, message.start) &&
               !message.neutral.starts_with(digits.substr(message.start.size(), message.neutral.size()));
    });
}

void MidiPort::take(MidiMessage message) {
    used_.set(message.channel());
    if (message.kind() == MidiMessage::Controller && message.first == MidiMessage::Bank) {
        // General MIDI 2 has one bank for drums and one for the rest, and XG its last two for drums.
        if (message.second == 120 || message.second == 121) {
            drums_[message.channel()] = message.second == 120;
        } else if (isXg_ && (message.second >= 126 || message.channel() != 9)) {
            drums_[message.channel()] = message.second >= 126;
        }
    }
}

std::vector<MidiMessage> MidiPort::takeExclusive(std::string_view exclusive) {
    const std::string digits = digitsOf(exclusive);
    if (startsLike(digits, "41..4212401.15..")) {
        // Roland numbers channel 10 first.
        const std::size_t part = static_cast<std::uint8_t>(exclusive[5]) % 16U;
        drums_[part == 0 ? 9 : part <= 9 ? part - 1 : part] = exclusive[7] != 0;
    } else if (startsLike(digits, "431.4c080.07..")) {
        drums_[static_cast<std::uint8_t>(exclusive[4])] = exclusive[6] != 0;
    } else if (isReset(exclusive)) {
        std::vector<MidiMessage> messages = reset();
        isXg_ = startsLike(digits, "43");
        return messages;
    }
    return {};
}

std::vector<MidiMessage> MidiPort::reset() {
    const Channels used = std::exchange(*this, {}).used_;
    std::vector<MidiMessage> messages;
    for (int channel = 0; channel < MidiMessage::channels; ++channel) {
        if (used[static_cast<std::size_t>(channel)]) {
            messages.push_back(MidiMessage::of(MidiMessage::Reset, 0, 0, channel));
        }
    }
    return messages;
}

} // namespace chaophone
