#pragma once

#include <span>
#include <string>

namespace chaophone {

enum class WavFormat { Pcm16, Pcm24, Float32 };

/// What a WAV file holds besides its first channel.
struct WavExtras {
    std::string title{};
    std::string comment{};
    std::span<const float> right{}; ///< Makes it stereo; as long as the left.
};

/// The bytes of a WAV file. The same sound always gives the same bytes. Throws if a sample is not finite.
std::string encodeWav(std::span<const float> samples, int sampleRate, WavFormat format, const WavExtras& extras = {});

} // namespace chaophone
