#pragma once

#include "libanalysis/fit/Evidence.h"

namespace chaophone::fitting {

/// A stretch of the data, and the start from which the model follows it best. One thread at a time.
struct Piece {
    Stretch stretch{};
    Vector start{};
    Vector misfit{}; ///< Empty while the model cannot be run from that start.

    [[nodiscard]] bool runs() const { return misfit.size() > 0; }
    [[nodiscard]] double cost() const { return runs() ? misfit.squaredNorm() : HUGE_VAL; }
};

/// With its start fitted under these parameters, beginning from the one that it has.
Piece settled(Piece piece, const Evidence& evidence, const Parameters& parameters, const std::stop_token& stop);

/// Forward differences are enough to steer by. Central ones tell a slope of nothing from a small one.
enum class Differences { Forward, Central };

/// The step of such a difference, for a quantity whose scale is 1.
constexpr double stepOf(Differences differences) {
    return differences == Differences::Forward ? 1e-6 : 1e-4;
}

/// The slope of a misfit, from its values a step to either side. Where one is missing, the middle stands in for it.
Vector slopeBetween(const std::optional<Vector>& behind, const Vector& middle, const std::optional<Vector>& ahead,
                    double step);

/// Of its misfit, against its start in units of the evidence's scale.
Matrix startSlopes(const Piece& piece, const Evidence& evidence, const Parameters& parameters, Differences differences,
                   const std::stop_token& stop);

} // namespace chaophone::fitting
