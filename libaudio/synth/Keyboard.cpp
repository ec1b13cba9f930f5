#include "libaudio/synth/Keyboard.h"

#include <algorithm>
#include <utility>

namespace chaophone {

namespace {

/// The limit for one channel. A file could otherwise make every message search millions.
constexpr std::size_t mostHeldKeys = 512;

} // namespace

template <class Which>
void Keyboard::release(std::size_t channel, Which isMeant) {
    std::erase_if(channels_[channel].held, [&](const HeldKey& held) {
        if (isMeant(held)) {
            changes_.push_back({Change::Release, channel, held.voice});
        }
        return isMeant(held);
    });
}

void Keyboard::takeKey(MidiMessage message, std::size_t channel) {
    ChannelState& state = channels_[channel];
    if (message.kind() == MidiMessage::NoteOn && message.second > 0) {
        // A key that is struck again takes over from what a pedal holds of it.
        const bool isCaught = std::ranges::any_of(
            state.held, [&](const HeldKey& held) { return held.key == message.first && held.isCaught; });
        const std::size_t oldest = state.held.size() < mostHeldKeys ? SIZE_MAX : state.held.front().voice;
        release(channel, [&](const HeldKey& held) {
            return (held.key == message.first && !held.isDown) || held.voice == oldest;
        });
        state.held.push_back({strikes_, message.first, true, isCaught});
        changes_.push_back({Change::Strike,
                            channel,
                            strikes_++,
                            {.key = message.first,
                             .velocity = message.second,
                             .expression = state.expression(),
                             .highestBend = state.tuning.bendRange()}});
        return;
    }
    // Where notes of one key overlap, they end in the order in which they began.
    const auto first =
        std::ranges::find_if(state.held, [&](const HeldKey& held) { return held.key == message.first && held.isDown; });
    if (first != state.held.end() && message.kind() == MidiMessage::KeyPressure) {
        changes_.push_back({Change::Press, channel, first->voice, {.expression = {.lift = message.second / 127.0}}});
    } else if (first != state.held.end()) {
        first->isDown = false;
    }
}

void Keyboard::takeController(MidiMessage message, std::size_t channel) {
    ChannelState& state = channels_[channel];
    if (const std::optional<IgnoredPitchControl> ignored = state.tuning.take(message)) {
        ignored_.insert(*ignored);
    }
    const auto setSostenuto = [&state](bool isDown) {
        if (std::exchange(state.isSostenutoDown, isDown) != isDown) {
            for (HeldKey& held : state.held) {
                held.isCaught = isDown && held.isDown;
            }
        }
    };
    if (message.first == MidiMessage::Wheel) {
        state.wheel = message.second / 127.0;
    } else if (message.first == MidiMessage::Pedal) {
        state.isPedalDown = message.second >= 64;
    } else if (message.first == MidiMessage::Sostenuto) {
        setSostenuto(message.second >= 64);
    } else if (message.first == MidiMessage::ResetControllers) {
        setSostenuto(false);
        state = {std::move(state.held), state.tuning};
    } else if (message.first == MidiMessage::AllSoundOff) {
        state.held.clear();
        changes_.push_back({Change::Silence, channel});
    } else if (message.first >= MidiMessage::AllNotesOff) {
        // The changes of mode after it mean that too.
        for (HeldKey& held : state.held) {
            held.isDown = false;
        }
    }
}

std::span<const Keyboard::Change> Keyboard::take(MidiMessage message, std::size_t port) {
    changes_.clear();
    const std::size_t channel = port * MidiMessage::channels + message.channel();
    channels_.resize(std::max(channels_.size(), channel + 1));
    ChannelState& state = channels_[channel];
    const Expression before = state.expression();
    if (message.kind() <= MidiMessage::KeyPressure) {
        takeKey(message, channel);
    } else if (message.kind() == MidiMessage::Controller) {
        takeController(message, channel);
    } else if (message.kind() == MidiMessage::Pressure) {
        state.pressure = message.first / 127.0;
    } else if (message.kind() == MidiMessage::Bend) {
        const int away = message.second * 128 + message.first - 8192;
        state.bend = away / (away > 0 ? 8191.0 : 8192.0);
    } else if (message.kind() == MidiMessage::Reset) {
        release(channel, [](const HeldKey& /*held*/) { return true; });
        state = {};
    }
    if (!state.isPedalDown) {
        release(channel, [](const HeldKey& held) { return !held.isDown && !held.isCaught; });
    }
    if (state.expression() != before) {
        changes_.push_back({Change::Express, channel, 0, {.expression = state.expression()}});
    }
    return changes_;
}

} // namespace chaophone
