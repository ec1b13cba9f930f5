#pragma once

#include "app/lab/instrument/Instrument.h"
#include "libaudio/GlidingResampler.h"
#include "libphysics/run/MeanRates.h"
#include "libphysics/run/Runner.h"

namespace chaophone {

/// The signal of one struck key at the rate of the sound, before any shaping. One thread at a time.
class VoiceSignal {
public:
    /// A strike begins with a leap, which would be a click.
    static constexpr double riseSeconds = 0.002;

    /// `run` is the instrument's for that key, struck at `level`. Both constructing and filling may throw Cancelled.
    VoiceSignal(const Instrument& instrument, const Experiment& run, double level, int sampleRate,
                const std::stop_token& stop);

    /// It swings about this level, and rises out of it. Unless it is told before the first fill(), it takes its first
    /// value for that.
    void setCentre(double level) { centre_ = level; }
    [[nodiscard]] double centre() const { return centre_; }

    /// After a failure it holds its last value.
    void fill(std::span<float> samples);
    void bendTo(double semitones, std::size_t samples);
    /// Moves the touch there, over some tenths of a second.
    void setLevel(double level) { wantedLevel_ = level; }

    [[nodiscard]] const std::optional<Message>& failure() const { return failure_; }

    [[nodiscard]] Health health() const { return runner_.health(); }

private:
    std::span<const float> supply();
    void moveTouch();

    const Touch& touch_;
    Runner runner_;
    std::vector<Channel> channel_;
    MeanRates rates_;
    double centre_ = noValue;

    double outputInterval_; ///< Of the motion, like the next.
    double interval_;
    double level_;
    double wantedLevel_;
    double levelStride_;
    double riseTime_;
    double gain_ = 1; ///< Makes up for the energy that the touch has added.
    std::int64_t next_ = 0;
    std::vector<double> times_;
    std::vector<double> values_;
    std::vector<float> block_;
    std::optional<Message> failure_;

    GlidingResampler resampler_;
};

/// From 0 to 1, and level at both ends.
double halfCosine(double share);

} // namespace chaophone
