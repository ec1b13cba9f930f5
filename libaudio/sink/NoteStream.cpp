#include "libaudio/sink/NoteStream.h"

#include "libaudio/Finite.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace chaophone {
namespace {

constexpr float rampSeconds = 0.015F;

} // namespace

NoteStream::NoteStream(std::shared_ptr<SampleSource> sound, double fromSeconds, double gain)
    : sound_(std::move(sound)),
      first_(static_cast<std::size_t>(fromSeconds * sound_->sampleRate())),
      next_(first_),
      // A note keeps its attack, but one resumed in the middle fades in.
      gain_(first_ == 0 ? static_cast<float>(gain) : 0),
      targetGain_(static_cast<float>(gain)) {
    open(ReadOnly | Unbuffered);
}

double NoteStream::secondsRead() const {
    return static_cast<double>(next_ - first_) / sound_->sampleRate();
}

void NoteStream::skipTo(double seconds) {
    std::array<char, 1024> unheard{};
    while (secondsRead() < seconds) {
        readData(unheard.data(), unheard.size());
    }
}

qint64 NoteStream::bytesAvailable() const {
    // It never runs dry.
    return sound_->sampleRate() * static_cast<qint64>(sound_->channels() * sizeof(float));
}

qint64 NoteStream::readData(char* data, qint64 size) {
    const std::size_t channels = sound_->channels();
    const std::size_t count = static_cast<std::size_t>(size) / (channels * sizeof(float)) * channels;
    const float mostChange = 1 / (rampSeconds * static_cast<float>(sound_->sampleRate()));
    std::array<float, 256> chunk{};
    for (std::size_t done = 0; done < count;) {
        const std::span samples = std::span(chunk).first(std::min(chunk.size(), count - done));
        // A new sink fills its whole buffer at once, which would drain a stream; and one that has faded out for good
        // must leave the stream to its successor.
        const bool waits = std::isinf(sound_->seconds()) && secondsRead() < sinkSeconds;
        if (waits || (released_ && gain_ == 0)) {
            std::ranges::fill(samples, 0);
        } else {
            sound_->read(next_, samples);
        }
        for (std::size_t i = 0; i < samples.size(); ++i) {
            if (i % channels == 0) {
                gain_ = std::clamp(waits ? 0 : targetGain_, gain_ - mostChange, gain_ + mostChange);
            }
            samples[i] = safeToPlay(samples[i] * gain_);
        }
        std::memcpy(data + done * sizeof(float), samples.data(), samples.size_bytes());
        done += samples.size();
        next_ += samples.size() / channels;
    }
    return static_cast<qint64>(count) * qint64{sizeof(float)};
}

} // namespace chaophone
