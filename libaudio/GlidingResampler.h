#pragma once

#include <functional>
#include <memory>
#include <span>

struct soxr;

namespace chaophone {

/// Changes the rate of a mono stream by a ratio that may change as it goes. One thread at a time.
class GlidingResampler {
public:
    /// Gives the next samples of the input, which must last until the next call.
    using Supply = std::function<std::span<const float>()>;

    /// Ratios are of the input's rate to the output's.
    GlidingResampler(double ratio, double largestRatio, Supply supply);
    GlidingResampler(const GlidingResampler&) = delete;
    GlidingResampler& operator=(const GlidingResampler&) = delete;
    ~GlidingResampler() = default;

    /// Arrives there after so many samples of output.
    void glideTo(double ratio, std::size_t samples);
    void fill(std::span<float> output);

private:
    Supply supply_;
    std::unique_ptr<soxr, void (*)(soxr*)> converter_;
};

} // namespace chaophone
