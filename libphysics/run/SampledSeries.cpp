#include "libphysics/run/SampledSeries.h"

#include <algorithm>
#include <cmath>

namespace chaophone {

double SampledSeries::valueAt(double time, Channel channel) const {
    const auto column = std::ranges::find(columns_, channel, &Column::first);
    // A time that misses a sample only by rounding is that sample's.
    const double nearest = std::round(time / interval_);
    const double place = std::abs(time / interval_ - nearest) <= 1e-14 * nearest ? nearest : time / interval_;
    const bool isSampled =
        column != columns_.end() && place >= 0 && place + 1 <= static_cast<double>(column->second.size());
    if (!isSampled) {
        return noValue;
    }
    const std::vector<double>& samples = column->second;
    const auto before = static_cast<std::size_t>(place);
    const double share = place - std::floor(place);
    return share == 0 ? samples[before] : std::lerp(samples[before], samples[before + 1], share);
}

void SampledSeries::record(std::span<const double> times, std::span<const Channel> channels,
                           std::vector<double>& rows) {
    for (const double time : times) {
        for (const Channel channel : channels) {
            rows.push_back(valueAt(time, channel));
        }
    }
}

} // namespace chaophone
