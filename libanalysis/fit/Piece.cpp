#include "libanalysis/fit/Piece.h"

#include "libanalysis/fit/LeastSquares.h"

namespace chaophone::fitting {

Vector slopeBetween(const std::optional<Vector>& behind, const Vector& middle, const std::optional<Vector>& ahead,
                    double step) {
    return (ahead.value_or(middle) - behind.value_or(middle)) / (behind && ahead ? 2 * step : step);
}

Matrix startSlopes(const Piece& piece, const Evidence& evidence, const Parameters& parameters, Differences differences,
                   const std::stop_token& stop) {
    const double step = stepOf(differences);
    Matrix slopes(piece.misfit.size(), piece.start.size());
    for (Eigen::Index i = 0; i < slopes.cols(); ++i) {
        const auto moved = [&](double by) {
            Vector start = piece.start;
            start[i] += by * evidence.stateScale()[i];
            return evidence.misfit(parameters, start, piece.stretch, stop);
        };
        slopes.col(i) = slopeBetween(differences == Differences::Central ? moved(-step) : std::nullopt, piece.misfit,
                                     moved(step), step);
    }
    return slopes;
}

Piece settled(Piece piece, const Evidence& evidence, const Parameters& parameters, const std::stop_token& stop) {
    const Vector& scale = evidence.stateScale();
    const Eigen::Index values = evidence.valuesIn(piece.stretch);
    const Eigen::Index size = scale.size();
    const Vector guess = piece.start;
    // A faint pull towards the guess holds in place whatever the data say nothing of.
    const double pull = 1e-5 * evidence.spread();
    const auto startAt = [&](const Vector& point) -> Vector { return guess + point.cwiseProduct(scale); };
    piece.misfit.resize(0);
    Vector point = Vector::Zero(size);
    minimise({.residuals = values + size,
              .misfit = [&](const Vector& at) -> std::optional<Vector> {
                  const std::optional<Vector> misfit = evidence.misfit(parameters, startAt(at), piece.stretch, stop);
                  if (!misfit) {
                      return std::nullopt;
                  }
                  if (misfit->squaredNorm() < piece.cost()) {
                      piece = {piece.stretch, startAt(at), *misfit};
                  }
                  return (Vector(values + size) << *misfit, pull * at).finished();
              },
              .slopes = [&](const Vector& at, const Vector& misfit) -> Matrix {
                  const Piece here{piece.stretch, startAt(at), misfit.head(values)};
                  return (Matrix(values + size, size)
                              << startSlopes(here, evidence, parameters, Differences::Forward, stop),
                          pull * Matrix::Identity(size, size))
                      .finished();
              },
              .tolerance = 1e-6,
              .mostTrials = 25},
             point);
    return piece;
}

} // namespace chaophone::fitting
