#pragma once

#include <cstdint>

namespace chaophone {

/// Evenly spaced times from 0. Each is the double nearest to its decimal value, so the third of 0.1 is 0.3, and
/// grids with different intervals agree to the bit on the times that they share.
class TimeGrid {
public:
    explicit TimeGrid(double interval);

    [[nodiscard]] double interval() const { return at(1); }
    [[nodiscard]] double at(std::int64_t index) const { return static_cast<double>(index) * digits_ / divisor_; }

    /// The index of the last time at or before `time`.
    [[nodiscard]] std::int64_t lastIndexBy(double time) const;

private:
    double digits_;
    double divisor_ = 1;
};

} // namespace chaophone
