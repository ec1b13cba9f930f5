#pragma once

#include "libphysics/run/TimeSeries.h"

namespace chaophone {

/// Evenly spaced samples from time 0, as a file has them. It is straight between two samples, and has no value outside
/// them or for a channel that it was not given.
class SampledSeries final : public TimeSeries {
public:
    explicit SampledSeries(double interval) : interval_(interval) {}

    void add(Channel channel, std::vector<double> samples) { columns_.emplace_back(channel, std::move(samples)); }

    void record(std::span<const double> times, std::span<const Channel> channels, std::vector<double>& rows) override;
    [[nodiscard]] double signalInterval(double /*outputInterval*/) const override { return interval_; }

private:
    using Column = std::pair<Channel, std::vector<double>>;

    [[nodiscard]] double valueAt(double time, Channel channel) const;

    double interval_;
    std::vector<Column> columns_;
};

} // namespace chaophone
