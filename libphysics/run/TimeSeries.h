#pragma once

#include "libphysics/system/Simulation.h"

namespace chaophone {

/// Channels against time, from a run or from samples. Charts, spectra and sound read one, and don't ask which.
/// One thread at a time.
class TimeSeries {
public:
    /// Goes through ascending `times`, appending a row of `channels` to `rows` for each.
    virtual void record(std::span<const double> times, std::span<const Channel> channels,
                        std::vector<double>& rows) = 0;

    /// See Simulation::signalInterval.
    [[nodiscard]] virtual double signalInterval(double outputInterval) const = 0;

protected:
    ~TimeSeries() = default;
};

} // namespace chaophone
