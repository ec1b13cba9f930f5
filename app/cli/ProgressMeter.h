#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace chaophone::cli {

/// Words a job's progress, as "12.3 %, 4 min left".
class ProgressMeter {
public:
    using Clock = std::chrono::steady_clock;

    explicit ProgressMeter(Clock::time_point start = Clock::now());

    /// Empty if it is too soon to say it, or to say it again.
    std::string textAt(double fraction, Clock::time_point now);

private:
    Clock::time_point next_;
    /// The pace is taken from the first text on, since what a journal holds is done in no time.
    std::optional<std::pair<Clock::time_point, double>> first_;
};

} // namespace chaophone::cli
