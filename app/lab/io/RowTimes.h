#pragma once

#include "libphysics/run/TimeGrid.h"
#include "libphysics/system/Descriptor.h"

namespace chaophone {

/// The times of a table's rows, which are numbered from 0. Row −1 is where the first row's mean rates begin.
class RowTimes {
public:
    /// The multiples of the interval if the start is one, so that a run taken up again has the rows of an unbroken one.
    RowTimes(Range times, double interval);
    /// An axis that ascends.
    explicit RowTimes(const SweepAxis& chosen);

    [[nodiscard]] std::int64_t last() const { return last_; }
    [[nodiscard]] double at(std::int64_t row) const;

private:
    TimeGrid grid_;
    Range times_;
    std::int64_t first_ = 0;
    double offset_ = 0;
    std::int64_t last_;
    std::optional<SweepAxis> chosen_;
};

} // namespace chaophone
