#pragma once

#include <optional>
#include <span>
#include <string>

namespace chaophone {

enum class WavFormat { Pcm16, Pcm24, Float32 };

/// In samples. The end is the first that is not played.
struct SampleLoop {
    std::size_t start = 0;
    std::size_t end = 0;
};

/// What a WAV file holds besides its first channel.
struct WavExtras {
    std::string title{};
    std::string comment{};
    std::span<const float> right{}; ///< Makes it stereo; as long as the left.
    std::optional<int> rootKey{};   ///< For a sampler, like the loop, which needs it.
    std::optional<SampleLoop> loop{};
};

/// The bytes of a WAV file. The same sound always gives the same bytes. Throws if a sample is not finite.
std::string encodeWav(std::span<const float> samples, int sampleRate, WavFormat format, const WavExtras& extras = {});

/// Likewise of a FLAC file, which cannot hold floating-point samples, a root key or a loop.
std::string encodeFlac(std::span<const float> samples, int sampleRate, WavFormat format, const WavExtras& extras = {});

} // namespace chaophone
