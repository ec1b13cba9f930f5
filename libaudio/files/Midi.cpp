#include "libaudio/files/Midi.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <functional>
#include <optional>
#include <string>

namespace chaophone {

namespace {

using MidiFault = MidiError::Cause;

/// Reads part of a file, and never beyond it.
class ByteReader {
public:
    ByteReader(std::string_view bytes, std::size_t offset, MidiFault ofShortage)
        : bytes_(bytes), offset_(offset), ofShortage_(ofShortage) {}

    [[nodiscard]] bool isAtEnd() const { return bytes_.empty(); }
    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[noreturn]] void fail(MidiFault cause) const { throw MidiError(cause, offset_); }

    std::string_view take(std::size_t count) {
        if (count > bytes_.size()) {
            throw MidiError(ofShortage_, offset_ + bytes_.size());
        }
        const std::string_view taken = bytes_.substr(0, count);
        bytes_.remove_prefix(count);
        offset_ += count;
        return taken;
    }

    /// A chunk that ends within an event is damaged, and not cut off.
    ByteReader part(std::size_t count) {
        const std::size_t start = offset_;
        return {take(count), start, MidiFault::Damaged};
    }

    std::string_view rest() { return take(bytes_.size()); }

    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        for (const char byte : take(size)) {
            value = value << 8U | static_cast<std::uint8_t>(byte);
        }
        return value;
    }

    std::uint8_t byte() { return static_cast<std::uint8_t>(number(1)); }

    std::uint8_t dataByte() {
        const std::uint8_t value = byte();
        return value < 0x80 ? value : throw MidiError(MidiFault::Damaged, offset_ - 1);
    }

    /// Seven bits to a byte, in four bytes at most.
    std::uint32_t variableNumber() {
        std::uint32_t value = 0;
        for (int count = 0; count < 4; ++count) {
            const std::uint8_t next = byte();
            value = value << 7U | (next & 0x7FU);
            if (next < 0x80) {
                return value;
            }
        }
        fail(MidiFault::Damaged);
    }

private:
    std::string_view bytes_;
    std::size_t offset_;
    MidiFault ofShortage_;
};

/// A message, a change of tempo, or with neither the end of a track.
struct TickedEvent {
    std::uint64_t tick = 0;
    std::uint32_t microsecondsPerBeat = 0;
    MidiMessage message{};
    std::uint8_t port = 0;
};

/// What the tracks of a file hold.
struct TrackContents {
    std::vector<TickedEvent> events{};
    std::vector<std::string_view> devices{}; ///< Their names, in the order of the ports that they are given.
    bool hasTuningMessages = false;
    std::size_t clampedValues = 0;
};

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

std::uint8_t portNamed(std::string_view name, std::vector<std::string_view>& devices) {
    const auto place = std::ranges::find(devices, name) - devices.begin();
    if (place == std::ssize(devices) && place < UINT8_MAX) {
        devices.push_back(name);
    }
    return static_cast<std::uint8_t>(place);
}

class TrackReader {
public:
    TrackReader(ByteReader track, TrackContents& contents) : track_(track), contents_(contents) {}

    void read() {
        constexpr std::uint8_t meta = 0xFF;
        constexpr std::uint8_t endOfTrack = 0x2F;
        std::uint8_t running = 0;
        bool isClosed = false;
        while (!isClosed && !track_.isAtEnd()) {
            tick_ += track_.variableNumber();
            const std::uint8_t lead = track_.byte();
            if (lead == meta) {
                const std::uint8_t type = track_.byte();
                readMeta(type, track_.part(track_.variableNumber()));
                isClosed = type == endOfTrack;
            } else if (lead == 0xF0 || lead == 0xF7) {
                const std::string_view exclusive = track_.take(track_.variableNumber());
                contents_.hasTuningMessages = contents_.hasTuningMessages || (lead == 0xF0 && changesPitch(exclusive));
                if (lead == 0xF0 && isReset(exclusive)) {
                    contents_.events.push_back({tick_, 0, {MidiMessage::Reset}, port_.value_or(device_)});
                }
            } else if (lead > 0xF0 || (lead < 0x80 && running == 0)) {
                track_.fail(MidiFault::Damaged);
            } else {
                // The standard ends a running status at a meta event, but real files go on with it.
                running = lead < 0x80 ? running : lead;
                contents_.events.push_back({tick_, 0, readMessage(running, lead), port_.value_or(device_)});
            }
        }
        // Only a track that ends just where it should shows that its events had their usual lengths.
        if (firstClamped_ && !(isClosed && track_.isAtEnd())) {
            throw MidiError(MidiFault::Damaged, *firstClamped_);
        }
        contents_.events.push_back({tick_});
    }

private:
    std::uint8_t clampedValue() {
        const std::uint8_t value = track_.byte();
        if (value >= 0x80) {
            firstClamped_ = firstClamped_.value_or(track_.offset() - 1);
            ++contents_.clampedValues;
        }
        return std::min<std::uint8_t>(value, 0x7F);
    }

    /// `lead` is its first byte, which under a running status is data already.
    MidiMessage readMessage(std::uint8_t status, std::uint8_t lead) {
        MidiMessage message{status, lead};
        const bool isShort = message.kind() == MidiMessage::Program || message.kind() == MidiMessage::Pressure;
        if (lead >= 0x80) {
            // The number of a key or a controller is no amount, so 127 would be no nearer to what was meant.
            message.first = isShort || message.kind() == MidiMessage::Bend ? clampedValue() : track_.dataByte();
        }
        message.second = isShort ? std::uint8_t{0} : clampedValue();
        return message;
    }

    void readMeta(std::uint8_t type, ByteReader content) {
        constexpr std::uint8_t deviceName = 0x09;
        constexpr std::uint8_t setPort = 0x21;
        constexpr std::uint8_t setTempo = 0x51;
        if (type == setPort && !content.isAtEnd()) {
            port_ = content.byte();
        } else if (type == deviceName) {
            device_ = portNamed(content.rest(), contents_.devices);
        } else if (type == setTempo &&
                   contents_.events.emplace_back(TickedEvent{tick_, content.number(3)}).microsecondsPerBeat == 0) {
            content.fail(MidiFault::Damaged);
        }
    }

    ByteReader track_;
    TrackContents& contents_;
    std::uint64_t tick_ = 0;
    std::optional<std::size_t> firstClamped_; ///< Its place in the file.
    std::optional<std::uint8_t> port_;
    std::uint8_t device_ = 0; ///< Stands for the port in a track that gives no number.
};

/// Where the MIDI file begins: at 0, or in the chunk "data" of a RIFF wrapper.
std::size_t startOfMidi(std::string_view bytes) {
    constexpr std::size_t riffHeader = 12;
    if (!bytes.starts_with("RIFF") || bytes.size() < riffHeader || bytes.substr(8, 4) != "RMID") {
        return 0;
    }
    ByteReader wrapper(bytes.substr(riffHeader), riffHeader, MidiFault::CutOff);
    while (true) {
        const bool isData = wrapper.take(4) == "data";
        std::size_t size = 0;
        for (const unsigned shift : {0U, 8U, 16U, 24U}) {
            size |= std::size_t{wrapper.byte()} << shift;
        }
        if (isData) {
            return wrapper.offset();
        }
        wrapper.take(size + size % 2);
    }
}

/// `division` gives the ticks of a beat, or with its top bit those of a frame of film.
MidiPiece timed(const TrackContents& contents, std::uint32_t division) {
    const bool followsTempo = division < 0x8000;
    const double frames = 256 - (division >> 8U);
    double secondsPerTick =
        followsTempo ? 0.5 / division : 1 / ((frames == 29 ? 30 / 1.001 : frames) * (division & 0xFFU));
    std::uint64_t tempoTick = 0;
    double tempoSeconds = 0;
    MidiPiece piece{.hasTuningMessages = contents.hasTuningMessages, .clampedValues = contents.clampedValues};
    // A reset needs a message only for the channels that have been used since the last one.
    std::array<std::bitset<MidiMessage::channels>, UINT8_MAX + 1> usedOnPort{};
    for (const TickedEvent& event : contents.events) {
        piece.seconds = tempoSeconds + static_cast<double>(event.tick - tempoTick) * secondsPerTick;
        auto& used = usedOnPort.at(event.port);
        if (event.message.kind() == MidiMessage::Reset) {
            for (int channel = 0; used.any(); ++channel, used >>= 1) {
                if (used[0]) {
                    piece.messages.push_back(
                        {piece.seconds, MidiMessage::of(MidiMessage::Reset, 0, 0, channel), event.port});
                }
            }
        } else if (event.message.status != 0) {
            used.set(event.message.channel());
            piece.messages.push_back({piece.seconds, event.message, event.port});
        } else if (event.microsecondsPerBeat > 0 && followsTempo) {
            tempoTick = event.tick;
            tempoSeconds = piece.seconds;
            secondsPerTick = event.microsecondsPerBeat / 1e6 / division;
        }
    }
    return piece;
}

} // namespace

bool isReset(std::string_view exclusive) {
    // General MIDI 1 and 2, Roland's reset and its change of mode, and Yamaha's two.
    constexpr std::array known{"7e..0901",       "7e..0903",     "41..421240007f00",
                               "41..421200007f", "431.4c00007e", "431.4c00007f"};
    return std::ranges::any_of(known, std::bind_front(startsLike, digitsOf(exclusive)));
}

MidiPiece readMidi(std::string_view bytes) {
    const std::size_t start = startOfMidi(bytes);
    ByteReader file(bytes.substr(start), start, MidiFault::CutOff);
    if (!bytes.substr(start).starts_with("MThd")) {
        file.fail(MidiFault::NotMidi);
    }
    file.take(4);
    ByteReader header = file.part(file.number(4));
    const std::uint32_t format = header.number(2);
    const std::uint32_t tracks = header.number(2);
    const std::uint32_t division = header.number(2);
    if (format > 2 || division == 0 || (division >= 0x8000 && (division & 0xFFU) == 0)) {
        header.fail(MidiFault::Damaged);
    }
    if (format == 2 && tracks > 1) {
        header.fail(MidiFault::SeparateSongs);
    }

    TrackContents contents;
    for (std::uint32_t read = 0; read < tracks;) {
        const bool isTrack = file.take(4) == "MTrk";
        const ByteReader chunk = file.part(file.number(4));
        if (isTrack) {
            TrackReader(chunk, contents).read();
            ++read;
        }
    }
    // Many files have a reset in each track, which is not meant for what the tracks before it do at that tick.
    std::ranges::stable_sort(contents.events, {}, [](const TickedEvent& event) {
        return std::pair(event.tick, event.message.kind() != MidiMessage::Reset);
    });
    return timed(contents, division);
}

} // namespace chaophone
