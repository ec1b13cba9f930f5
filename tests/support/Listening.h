#pragma once

#include "tests/support/Experiments.h"

#include <sndfile.hh>
#include <span>
#include <string>
#include <vector>

namespace chaophone::test {

inline double keyHertz(double key) {
    return 440 * std::exp2((key - 69) / 12);
}

inline std::span<const float> stretchOf(std::span<const float> samples, double from, double seconds) {
    return samples.subspan(static_cast<std::size_t>(48000 * from), static_cast<std::size_t>(48000 * seconds));
}

/// How far the tone nearest to `hertz` lies from it, within a quarter tone.
inline double centsOff(std::span<const float> samples, double hertz) {
    Range cents{-50, 50};
    const auto level = [&](double away) { return toneLevel(samples, 48000, hertz * std::exp2(away / 1200)); };
    while (cents.size() > 0.05) {
        const double third = cents.size() / 3;
        cents = level(cents.min + third) > level(cents.max - third) ? Range{cents.min, cents.max - third}
                                                                    : Range{cents.min + third, cents.max};
    }
    return cents.min;
}

inline double powerLevel(std::span<const float> samples) {
    double sum = 0;
    for (const float sample : samples) {
        sum += sample * sample;
    }
    return 10 * std::log10(sum / static_cast<double>(samples.size()));
}

/// The largest second difference, which is A (2π f / rate)² for a sine, and about the size of the leap for a click.
inline double sharpestKink(std::span<const float> samples) {
    double kink = 0;
    for (std::size_t i = 2; i < samples.size(); ++i) {
        kink = std::max<double>(kink, std::abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
    }
    return kink;
}

inline std::vector<float> samplesIn(const std::string& path) {
    SndfileHandle file(path);
    std::vector<float> samples(static_cast<std::size_t>(file.frames()));
    file.read(samples.data(), file.frames());
    return samples;
}

} // namespace chaophone::test
