#pragma once

#include <QByteArray>
#include <algorithm>
#include <cmath>
#include <vector>

namespace chaophone::test {

struct WrittenEvent {
    double seconds = 0; ///< At the usual tempo.
    std::vector<int> bytes{};
};

inline QByteArray midiChunk(const char* name, const QByteArray& content) {
    QByteArray chunk(name);
    for (const int shift : {24, 16, 8, 0}) {
        chunk += static_cast<char>(content.size() >> shift);
    }
    return chunk + content;
}

/// With 480 ticks to a beat, and no mark at the end of a track unless an event is one.
inline QByteArray midiFile(std::vector<std::vector<WrittenEvent>> tracks) {
    QByteArray file = midiChunk("MThd", QByteArray::fromHex("000100") + static_cast<char>(tracks.size()) +
                                            QByteArray::fromHex("01e0"));
    for (std::vector<WrittenEvent>& events : tracks) {
        std::ranges::stable_sort(events, {}, &WrittenEvent::seconds);
        QByteArray track;
        long tick = 0;
        for (const WrittenEvent& event : events) {
            const long wait = std::lround(960 * event.seconds) - tick;
            tick += wait;
            for (const int shift : {21, 14, 7}) {
                track.append(wait >> shift != 0 ? 1 : 0, static_cast<char>(0x80 | wait >> shift));
            }
            track += static_cast<char>(wait & 0x7F);
            std::ranges::for_each(event.bytes, [&](int byte) { track += static_cast<char>(byte); });
        }
        file += midiChunk("MTrk", track);
    }
    return file;
}

inline void addNote(std::vector<WrittenEvent>& track, double start, double length, int key, int velocity = 100) {
    track.push_back({start, {0x90, key, velocity}});
    track.push_back({start + length, {0x80, key, 0}});
}

} // namespace chaophone::test
