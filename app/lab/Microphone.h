#pragma once

#include "app/lab/MeanRates.h"
#include "app/lab/Runner.h"
#include "libaudio/HalvingResampler.h"
#include "libaudio/Shaping.h"
#include "libaudio/Sound.h"
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

namespace chaophone {

/// Records one or two channels of a run on the simulation's own grid, and resamples them into a sound as they come.
/// Where the simulation lengthens its steps, the grid follows. It runs on the runner's thread.
class Microphone {
public:
    /// A run whose energy will be raised needs a `fixedInterval` that suits the highest.
    Microphone(Runner& runner, std::vector<Channel> ears, double speedup, Sound& sound,
               std::optional<double> fixedInterval = {});

    /// Moves the runner on, at most to `time`.
    void recordUntil(double time);

    void finish();

    /// How much the first channel varied before it was resampled, apart from its very start.
    [[nodiscard]] double inputSpread() const { return inputSpread_.value(); }

private:
    static constexpr std::size_t blockSize = 1024;

    [[nodiscard]] std::size_t rowsInBlock() const { return block_.size() / ears_.size(); }
    [[nodiscard]] std::vector<float> samplesOf(std::size_t ear) const;
    [[nodiscard]] std::vector<float>& outputOf(std::size_t ear) { return ear == 0 ? sound_.samples : sound_.right; }
    [[nodiscard]] double wantedInterval() const;
    void passOnBlock();
    void takeOpeningLevel();
    void measure(std::span<const float> samples);

    Runner& runner_;
    std::vector<Channel> ears_;
    MeanRates rates_;
    double level_; ///< Taken off every sample.
    bool holdsEnds_;
    bool hasBegun_ = false;
    Spread inputSpread_;
    double outputInterval_;
    bool followsSteps_;
    double firstInterval_;
    std::deque<HalvingResampler> resamplers_;
    Sound& sound_;

    std::int64_t next_ = 0; ///< In first intervals, like the stride.
    std::int64_t stride_ = 1;
    bool lastBlockAtThisStride_ = false;
    std::vector<double> times_;
    std::vector<double> block_;
    std::array<float, 2> lastSamples_{};
};

} // namespace chaophone
