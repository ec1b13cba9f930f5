#pragma once

#include "libphysics/run/JobControl.h"
#include "libphysics/run/Runner.h"
#include <cmath>
#include <cstddef>

namespace chaophone {

/// In the time of the run; what happens before `from` is left out of the result.
struct Period {
    double from = 0;
    double end = 0;

    /// Exact at both ends.
    [[nodiscard]] double at(std::size_t part, std::size_t whole) const {
        return std::lerp(from, end, static_cast<double>(part) / static_cast<double>(whole));
    }
};

/// Goes to the start of the period in stages, so that the progress moves.
void runUpTo(Runner& runner, Period period, const JobControl& job);

} // namespace chaophone
