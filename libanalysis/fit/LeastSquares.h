#pragma once

#include "libanalysis/fit/StateSpace.h"

namespace chaophone::fitting {

struct SquaresProblem {
    Eigen::Index residuals = 0;
    /// Nothing where there is no value, which turns the search back.
    std::function<std::optional<Vector>(const Vector&)> misfit{};
    /// Asked only at the best point so far, whose misfit it is given too.
    std::function<Matrix(const Vector&, const Vector&)> slopes{};
    double tolerance = 1e-8; ///< Of the sum of squares, and of the step.
    int mostTrials = 50;
};

enum class SearchEnd { Converged, OutOfTrials, NoValueAtStart };

/// Eigen's port of MINPACK's Levenberg–Marquardt, for a point whose coordinates are scaled so that 1 is a large step.
/// There must be as many residuals as coordinates.
SearchEnd minimise(const SquaresProblem& problem, Vector& point);

} // namespace chaophone::fitting
