#include "libaudio/Midi.h"

#include <algorithm>
#include <optional>

namespace chaophone {

namespace {

using Cause = MidiError::Cause;

/// Reads part of a file, and never beyond it.
class ByteReader {
public:
    ByteReader(std::string_view bytes, std::size_t offset, Cause ofShortage)
        : bytes_(bytes), offset_(offset), ofShortage_(ofShortage) {}

    [[nodiscard]] bool isAtEnd() const { return bytes_.empty(); }
    [[noreturn]] void fail(Cause cause) const { throw MidiError(cause, offset_); }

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
        return {take(count), start, Cause::Damaged};
    }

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
        return value < 0x80 ? value : throw MidiError(Cause::Damaged, offset_ - 1);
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
        fail(Cause::Damaged);
    }

private:
    std::string_view bytes_;
    std::size_t offset_;
    Cause ofShortage_;
};

/// A message, a change of tempo, or with neither the end of a track.
struct TickedEvent {
    std::uint64_t tick = 0;
    std::uint32_t microsecondsPerBeat = 0;
    MidiMessage message{};
};

/// `lead` is its first byte, which under a running status is data already.
MidiMessage readMessage(ByteReader& track, std::uint8_t status, std::uint8_t lead) {
    MidiMessage message{status, lead < 0x80 ? lead : track.dataByte()};
    if (message.kind() != MidiMessage::Program && message.kind() != MidiMessage::Pressure) {
        message.second = track.dataByte();
    }
    return message;
}

void readTrack(ByteReader track, std::vector<TickedEvent>& events) {
    constexpr std::uint8_t meta = 0xFF;
    constexpr std::uint8_t endOfTrack = 0x2F;
    constexpr std::uint8_t setTempo = 0x51;
    std::uint64_t tick = 0;
    std::uint8_t running = 0;
    while (!track.isAtEnd()) {
        tick += track.variableNumber();
        const std::uint8_t lead = track.byte();
        if (lead == meta) {
            const std::uint8_t type = track.byte();
            ByteReader content = track.part(track.variableNumber());
            if (type == endOfTrack) {
                break;
            }
            if (type == setTempo &&
                events.emplace_back(TickedEvent{tick, content.number(3)}).microsecondsPerBeat == 0) {
                content.fail(Cause::Damaged);
            }
        } else if (lead == 0xF0 || lead == 0xF7) {
            track.take(track.variableNumber());
        } else if (lead > 0xF0 || (lead < 0x80 && running == 0)) {
            track.fail(Cause::Damaged);
        } else {
            // The standard ends a running status at a meta event, but real files go on with it.
            running = lead < 0x80 ? running : lead;
            events.push_back({tick, 0, readMessage(track, running, lead)});
        }
    }
    events.push_back({tick});
}

/// `division` gives the ticks of a beat, or with its top bit those of a frame of film.
MidiPiece timed(const std::vector<TickedEvent>& events, std::uint32_t division) {
    const bool followsTempo = division < 0x8000;
    const double frames = 256 - (division >> 8U);
    double secondsPerTick =
        followsTempo ? 0.5 / division : 1 / ((frames == 29 ? 30 / 1.001 : frames) * (division & 0xFFU));
    std::uint64_t tempoTick = 0;
    double tempoSeconds = 0;
    MidiPiece piece;
    for (const TickedEvent& event : events) {
        piece.seconds = tempoSeconds + static_cast<double>(event.tick - tempoTick) * secondsPerTick;
        if (event.message.status != 0) {
            piece.messages.push_back({piece.seconds, event.message});
        } else if (event.microsecondsPerBeat > 0 && followsTempo) {
            tempoTick = event.tick;
            tempoSeconds = piece.seconds;
            secondsPerTick = event.microsecondsPerBeat / 1e6 / division;
        }
    }
    return piece;
}

} // namespace

MidiPiece readMidi(std::string_view bytes) {
    constexpr std::size_t riffHeader = 20;
    const std::size_t start =
        bytes.starts_with("RIFF") && bytes.size() > riffHeader && bytes.substr(8, 8) == "RMIDdata" ? riffHeader : 0;
    ByteReader file(bytes.substr(start), start, Cause::CutOff);
    if (!bytes.substr(start).starts_with("MThd")) {
        file.fail(Cause::NotMidi);
    }
    file.take(4);
    ByteReader header = file.part(file.number(4));
    const std::uint32_t format = header.number(2);
    const std::uint32_t tracks = header.number(2);
    const std::uint32_t division = header.number(2);
    if (format > 2 || division == 0 || (division >= 0x8000 && (division & 0xFFU) == 0)) {
        header.fail(Cause::Damaged);
    }
    if (format == 2 && tracks > 1) {
        header.fail(Cause::SeparateSongs);
    }

    std::vector<TickedEvent> events;
    for (std::uint32_t read = 0; read < tracks;) {
        const bool isTrack = file.take(4) == "MTrk";
        const ByteReader chunk = file.part(file.number(4));
        if (isTrack) {
            readTrack(chunk, events);
            ++read;
        }
    }
    std::ranges::stable_sort(events, {}, &TickedEvent::tick);
    return timed(events, division);
}

} // namespace chaophone
