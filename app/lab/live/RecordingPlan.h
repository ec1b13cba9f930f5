#pragma once

#include "libphysics/run/TimeGrid.h"
#include "libphysics/system/Experiment.h"

namespace chaophone {

/// What a live run records for its charts, open or not, so that a chart opens with its past. It follows from the
/// experiment alone, and so the simulation thread and the window each make their own.
///
/// A row holds `channels`, then the sliding and the whole-run estimate of the exponent, and the median, least and
/// greatest separation of a fan of ghosts.
class RecordingPlan {
public:
    static constexpr std::size_t mostLines = 64;
    static constexpr std::size_t mostHeatMapRows = 256;

    // The live spectrogram.
    static constexpr std::size_t spectrumPadded = 4096;
    static constexpr std::size_t spectrumHop = 32;
    static constexpr std::size_t spectrumBins = 1024;

    explicit RecordingPlan(const Experiment& experiment);

    [[nodiscard]] double timeScale() const { return timeScale_; }
    [[nodiscard]] const TimeGrid& grid() const { return grid_; }
    [[nodiscard]] const std::vector<Channel>& channels() const { return channels_; }

    [[nodiscard]] std::size_t columnOf(Channel channel) const;
    [[nodiscard]] std::size_t slidingExponentColumn() const { return channels_.size(); }
    [[nodiscard]] std::size_t overallExponentColumn() const { return channels_.size() + 1; }
    [[nodiscard]] std::size_t width() const { return channels_.size() + 5; }
    [[nodiscard]] std::size_t fanColumn() const { return channels_.size() + 2; }

    /// It is long, because the modes of a real-time motion lie tenths of a hertz apart.
    [[nodiscard]] std::size_t spectrumWindow() const { return spectrumWindow_; }

    [[nodiscard]] double spectrumInterval() const { return grid_.at(spectrumHop); }
    [[nodiscard]] double binHertz() const { return 1 / grid_.at(spectrumPadded); }

private:
    double timeScale_;
    TimeGrid grid_;
    std::vector<Channel> channels_;
    std::size_t spectrumWindow_ = spectrumPadded / 2;
};

/// The channels that a chart draws against time. Of a family too large to read, it draws a selection.
std::vector<Channel> chartChannels(const Experiment& experiment, const ChartSpec& chart);

/// The ghost's channels that it draws beside those.
std::vector<Channel> ghostChannels(const Experiment& experiment, const ChartSpec& chart);

} // namespace chaophone
