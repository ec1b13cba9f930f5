#pragma once

#include "libanalysis/fit/Shooting.h"

namespace chaophone::fitting {

/// Which unknowns the data can tell apart, by their places.
struct Separation {
    std::vector<Eigen::Index> independent{}; ///< Varying these can do all that varying the rest as well could.
    std::vector<Eigen::Index> idle{};        ///< They make no difference to what is matched.
    std::vector<Eigen::Index> tangled{};     ///< Others can make up for them.
};

/// From the responses to the unknowns that are `varied`. `dataSize` is the root of the data's sum of squared spreads.
Separation separationOf(std::span<const Response> responses, const std::vector<Eigen::Index>& varied, double dataSize);

/// The jackknife's standard errors, in units of the unknowns' scales: from how far each would move, to first order,
/// if one piece were left out. Unlike the usual formula, it needs the residuals to be independent only between pieces.
/// `columns` are those of the responses that count.
Vector jackknifeErrors(std::span<const Piece> pieces, std::span<const Response> responses,
                       const std::vector<Eigen::Index>& columns);

} // namespace chaophone::fitting
