#include "libaudio/files/Midi.h"

#include "libaudio/files/MidiPort.h"

#include <algorithm>
#include <array>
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

/// A channel message, a system exclusive one, a change of tempo, or with none of them the end of a track.
struct TickedEvent {
    std::uint64_t tick = 0;
    std::uint32_t microsecondsPerBeat = 0;
    MidiMessage message{};
    std::uint8_t port = 0;
    std::string_view exclusive{};
};

/// What the tracks of a file hold.
struct TrackContents {
    std::vector<TickedEvent> events{};
    std::vector<std::string_view> devices{}; ///< Their names, in the order of the ports that they are given.
    std::size_t clampedValues = 0;
};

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
                if (const std::string_view exclusive = track_.take(track_.variableNumber()); lead == 0xF0) {
                    contents_.events.push_back({tick_, 0, {}, port_.value_or(device_), exclusive});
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
    MidiPiece piece{.clampedValues = contents.clampedValues};
    std::array<MidiPort, UINT8_MAX + 1> ports{};
    for (const TickedEvent& event : contents.events) {
        piece.seconds = tempoSeconds + static_cast<double>(event.tick - tempoTick) * secondsPerTick;
        MidiPort& port = ports.at(event.port);
        if (!event.exclusive.empty()) {
            piece.hasTuningMessages = piece.hasTuningMessages || changesPitch(event.exclusive);
            for (const MidiMessage reset : port.takeExclusive(event.exclusive)) {
                piece.messages.push_back({piece.seconds, reset, event.port});
            }
        } else if (event.message.status != 0) {
            port.take(event.message);
            piece.messages.push_back(
                {piece.seconds, event.message, event.port, port.isForDrums(event.message.channel())});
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
    // Some programs count their own chunks among the tracks.
    for (std::uint32_t read = 0, chunks = 0; read < tracks && (chunks < tracks || !file.isAtEnd()); ++chunks) {
        if (file.isAtEnd()) {
            file.fail(MidiFault::MissingTracks);
        }
        const bool isTrack = file.take(4) == "MTrk";
        const ByteReader chunk = file.part(file.number(4));
        if (isTrack) {
            TrackReader(chunk, contents).read();
            ++read;
        }
    }
    // Many files have a reset in each track, which is not meant for what the tracks before it do at that tick.
    std::ranges::stable_sort(contents.events, {},
                             [](const TickedEvent& event) { return std::pair(event.tick, !isReset(event.exclusive)); });
    return timed(contents, division);
}

} // namespace chaophone
