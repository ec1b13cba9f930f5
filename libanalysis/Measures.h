#pragma once

#include "libanalysis/MeasureAccumulator.h"
#include "libphysics/run/JobControl.h"
#include "libphysics/run/Period.h"
#include "libphysics/run/SavedRun.h"
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace chaophone {

using MeasureList = std::vector<const MeasureSpec*>;

struct Measured {
    std::vector<Measurement> results{}; ///< None if it failed.
    std::optional<Message> failure{};
    Health health{};
};

/// Takes each of the system's measures, and any further ones, from the one run. A failure is thrown.
Measured measureAll(const Origin& origin, Period period, const JobControl& job = {}, const MeasureList& further = {});

/// Whether measureEach() can take the runs for these measures side by side.
bool goTogether(const MeasureList& measures);

/// Strikes each of the experiments, which are of one system, and gets the very numbers that measureAll() would.
std::vector<Measured> measureEach(std::span<const Experiment> experiments, const MeasureList& measures, Period period,
                                  const std::stop_token& stop = {});

} // namespace chaophone
