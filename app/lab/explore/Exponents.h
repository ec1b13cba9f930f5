#pragma once

#include "app/lab/Period.h"
#include "app/lab/Runner.h"
#include "libanalysis/Lyapunov.h"
#include <stop_token>
#include <vector>

namespace chaophone {

// Each of these throws an InputError for a system that has no tangent.

struct ExponentRun {
    ExponentReport report{};
    Verdict verdict = Verdict::Unsettled;
    double energyError = 0;
};

/// Follows one tangent.
ExponentRun measureExponent(const Origin& origin, Period period, const Watch& watch = {});

/// All the exponents, descending. Each tangent rides on a copy of the run, since all copies take the same steps.
std::vector<ExponentReport> measureSpectrum(const Origin& origin, Period period, const Watch& watch = {});

/// The time and SALI at each moment of an exponent's history.
std::vector<Point> followAlignment(const Origin& origin, Period period, const Watch& watch = {});

} // namespace chaophone
