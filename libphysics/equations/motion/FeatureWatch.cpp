#include "libphysics/equations/motion/FeatureWatch.h"

#include <algorithm>
#include <numeric>

namespace chaophone::equations {

namespace {

/// The widest gap between the stages that count towards a step's result.
constexpr double shareBetweenStages = 0.3;
constexpr int mostHalvings = 48;

} // namespace

FeatureWatch::Point FeatureWatch::pointAt(double time) const {
    const std::span<const double> values = (*valuesAt_)(time).first(machines_.compiled().values());
    return {time, {values.begin(), values.end()}};
}

bool FeatureWatch::matters(const Point& from, const Point& middle, const Point& to) {
    const CompiledModel& compiled = machines_.compiled();
    const std::span<const Range> ranges =
        intervals_->evaluate({spanOf(from.values), spanOf(middle.values), spanOf(to.values)});
    for (std::size_t i = 0; i < compiled.variables(); ++i) {
        if (ranges[i].size() * (to.time - from.time) > allowedErrors_[i]) {
            return true;
        }
    }
    for (std::size_t i = 0; i < compiled.switches().size(); ++i) {
        const Range argument = ranges[compiled.variables() + i];
        const Range lockRange = phase_->lockRanges[i];
        if (argument.size() > 0 && !phase_->slidesAlong(i, compiled) &&
            (argument.min < lockRange.min || argument.max > lockRange.max)) {
            return true;
        }
    }
    return false;
}

std::optional<double> FeatureWatch::search(const Point& from, const Point& to, int depth) {
    if (to.time - from.time < std::max(sliverAt(*phase_) / 10, 1e-13 * std::abs(to.time))) {
        return std::nullopt;
    }
    const Point middle = pointAt(std::midpoint(from.time, to.time));
    if (!matters(from, middle, to)) {
        return std::nullopt;
    }
    if (depth == mostHalvings) {
        return to.time;
    }
    // Both ends are stages, so the error control deals with whatever happens right there.
    const double width = to.time - from.time;
    if (width < shareBetweenStages * length_ && from.time > phase_->time &&
        to.time + width / 2 < phase_->time + length_) {
        return from.time;
    }
    const std::optional<double> earlier = search(from, middle, depth + 1);
    return earlier ? earlier : search(middle, to, depth + 1);
}

std::optional<double> FeatureWatch::firstFeature(const Phase& phase, double end, double length,
                                                 const ValuesAt& valuesAt, std::span<const double> allowedErrors) {
    (intervals_ ? *intervals_ : intervals_.emplace(machines_.compiled().intervalProgram())).configure(phase.settings);
    phase_ = &phase;
    valuesAt_ = &valuesAt;
    allowedErrors_ = allowedErrors;
    length_ = length;
    return search(pointAt(phase.time), pointAt(end), 0);
}

} // namespace chaophone::equations
