#include "libphysics/run/TimeGrid.h"

#include <cmath>

namespace chaophone {

TimeGrid::TimeGrid(double interval) : digits_(interval) {
    // Powers of ten are exact up to the 22nd.
    double divisor = 1;
    for (int decimals = 0; decimals <= 22; ++decimals, divisor *= 10) {
        if (const double digits = std::round(interval * divisor); digits / divisor == interval && digits < 1e9) {
            digits_ = digits;
            divisor_ = divisor;
            return;
        }
    }
}

std::int64_t TimeGrid::lastIndexBy(double time) const {
    const auto nearest = static_cast<std::int64_t>(std::llround(time / interval()));
    return at(nearest) <= time ? nearest : nearest - 1;
}

} // namespace chaophone
