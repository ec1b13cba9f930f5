#include "libanalysis/fit/LeastSquares.h"

#include <unsupported/Eigen/NonLinearOptimization>

namespace chaophone::fitting {
namespace {

/// MINPACK measures its first step and its last by the size of the point, so the search begins at (1, 1, …).
struct ShiftedProblem {
    const SquaresProblem& problem;
    Vector shift;
    Vector latest{};
    bool hasBegun = false;

    [[nodiscard]] Eigen::Index values() const { return problem.residuals; }

    int operator()(const Vector& point, Vector& residuals) {
        const std::optional<Vector> misfit = problem.misfit(point + shift);
        if (!misfit && !hasBegun) {
            return -1;
        }
        hasBegun = true;
        residuals = latest = misfit.value_or(Vector::Constant(values(), 1e100));
        return 0;
    }

    /// Eigen asks for these even where the first point has failed.
    int df(const Vector& point, Matrix& slopes) const {
        if (!hasBegun) {
            return -1;
        }
        slopes = problem.slopes(point + shift, latest);
        return 0;
    }
};

} // namespace

SearchEnd minimise(const SquaresProblem& problem, Vector& point) {
    namespace status = Eigen::LevenbergMarquardtSpace;
    Vector shifted = Vector::Ones(point.size());
    ShiftedProblem functor{problem, point - shifted};
    Eigen::LevenbergMarquardt<ShiftedProblem> search(functor);
    search.parameters.ftol = search.parameters.xtol = problem.tolerance;
    search.parameters.maxfev = problem.mostTrials;
    search.parameters.factor = 1;
    search.useExternalScaling = true;
    search.diag = shifted;
    const status::Status end = search.minimize(shifted);
    if (end == status::UserAsked || end == status::ImproperInputParameters) {
        return SearchEnd::NoValueAtStart;
    }
    point = shifted + functor.shift;
    return end == status::TooManyFunctionEvaluation ? SearchEnd::OutOfTrials : SearchEnd::Converged;
}

} // namespace chaophone::fitting
