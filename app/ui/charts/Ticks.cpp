#include "app/ui/charts/Ticks.h"

#include "app/ui/base/Words.h"
#include "app/ui/charts/ChartFrame.h"
#include "libphysics/text/NumberFormat.h"

#include <algorithm>
#include <cmath>

namespace chaophone::ui {
namespace {

std::vector<Tick> decadeTicks(Range range, double mostTicks) {
    const double low = std::log10(range.min);
    const double high = std::log10(range.max);
    const int stride = static_cast<int>(std::ceil((high - low) / mostTicks));
    std::vector<Tick> ticks;
    for (int decade = stride * static_cast<int>(std::ceil(low / stride - 1e-9)); decade <= high + 1e-9;
         decade += stride) {
        ticks.push_back({std::clamp(std::pow(10.0, decade), range.min, range.max), powerOfTen(decade)});
    }
    return ticks;
}

std::vector<Tick> evenTicks(Range range, double stride) {
    // Enough digits for a stride such as 45, and a power of ten in place of a row of zeros.
    const double size = std::max(std::abs(range.min), std::abs(range.max));
    const int digits =
        std::clamp(static_cast<int>(std::floor(std::log10(size)) - std::floor(std::log10(stride))) + 2, 1, 15);
    std::vector<Tick> ticks;
    const double first = std::ceil(range.min / stride - 1e-9);
    for (int i = 0; (first + i) * stride <= range.max + 1e-9 * stride && i < 200; ++i) {
        const double value = (first + i) * stride;
        const int decade =
            value != 0 && size < 5e-3 ? static_cast<int>(std::floor(std::log10(std::abs(value)) + 1e-9)) : 0;
        const QString mantissa = numberText(value / std::pow(10.0, decade), digits);
        ticks.push_back({value, decade == 0 ? mantissa : mantissa + "e" + numberText(decade)});
    }
    return ticks;
}

} // namespace

std::vector<Tick> ticksOf(const Axis& axis, int length, int leastGap) {
    const double mostTicks = std::max(2.0, static_cast<double>(length) / leastGap);
    if (axis.logarithmic) {
        return decadeTicks(axis.range, mostTicks);
    }
    const double leastStride = std::max(axis.range.size() / mostTicks, axis.wholeNumbers ? 1 : 0.0);
    if (axis.isInDegrees() && leastStride > 20) {
        for (const double stride : {30.0, 45.0, 90.0, 180.0}) {
            if (std::vector<Tick> ticks = evenTicks(axis.range, stride);
                stride >= leastStride * 0.8 && ticks.size() >= 2) {
                return ticks;
            }
        }
    }
    double stride = roundDownNicely(leastStride);
    if (stride < leastStride * (1 - 1e-9)) {
        // An axis needs two numbers to have a scale, even if they stand a little close.
        const double wider = roundDownNicely(2.6 * stride);
        stride = evenTicks(axis.range, wider).size() >= 2 ? wider : stride;
    }
    return evenTicks(axis.range, stride);
}

} // namespace chaophone::ui
