#include "libanalysis/fit/Certainty.h"

#include <Eigen/Cholesky>

namespace chaophone::fitting {
namespace {

/// Of an unknown's effect, the least share that must be its own. The differences' errors are smaller.
constexpr double leastOwnShare = 1e-4;

Matrix normalMatrixOf(std::span<const Response> responses) {
    const Eigen::Index size = responses.front().ofMisfit.cols();
    Matrix normal = Matrix::Zero(size, size);
    for (const Response& response : responses) {
        normal += response.ofMisfit.transpose() * response.ofMisfit;
    }
    return normal;
}

} // namespace

Separation separationOf(std::span<const Response> responses, const std::vector<Eigen::Index>& varied, double dataSize) {
    const Matrix normal = normalMatrixOf(responses);
    Vector effects = Vector::Zero(normal.cols());
    for (const Response& response : responses) {
        effects += response.rawSquares;
    }
    effects = effects.cwiseSqrt();

    Separation found;
    std::vector<Eigen::Index> kept;
    std::vector<bool> isTangled(varied.size());
    for (Eigen::Index column = 0; column < normal.cols(); ++column) {
        const Eigen::Index unknown = varied.begin()[column];
        const double least = std::max(leastOwnShare * effects[column], 1e-7 * dataSize);
        if (std::sqrt(normal(column, column)) <= least) {
            found.idle.push_back(unknown);
            continue;
        }
        const Vector overlaps = normal(kept, column);
        const Vector imitation = kept.empty() ? Vector() : Vector(Matrix(normal(kept, kept)).ldlt().solve(overlaps));
        if (normal(column, column) - overlaps.dot(imitation) > least * least) {
            kept.push_back(column);
            found.independent.push_back(unknown);
            continue;
        }
        isTangled.begin()[column] = true;
        for (Eigen::Index i = 0; i < imitation.size(); ++i) {
            const Eigen::Index other = kept.begin()[i];
            if (std::abs(imitation[i]) * std::sqrt(normal(other, other)) > 100 * least) {
                isTangled.begin()[other] = true;
            }
        }
    }
    for (std::size_t i = 0; i < varied.size(); ++i) {
        if (isTangled[i]) {
            found.tangled.push_back(varied[i]);
        }
    }
    return found;
}

Vector jackknifeErrors(std::span<const Piece> pieces, std::span<const Response> responses,
                       const std::vector<Eigen::Index>& columns) {
    const Matrix normal = normalMatrixOf(responses)(columns, columns);
    Matrix gradients(normal.rows(), std::ssize(pieces));
    for (Eigen::Index i = 0; i < gradients.cols(); ++i) {
        gradients.col(i) = responses.begin()[i].ofMisfit(Eigen::all, columns).transpose() * pieces.begin()[i].misfit;
    }
    const Vector gradient = gradients.rowwise().sum();
    Matrix moves(gradients.rows(), gradients.cols());
    for (Eigen::Index i = 0; i < moves.cols(); ++i) {
        const Matrix own = responses.begin()[i].ofMisfit(Eigen::all, columns);
        moves.col(i) = (normal - own.transpose() * own).ldlt().solve(gradient - gradients.col(i));
    }
    const auto count = static_cast<double>(pieces.size());
    return (moves.colwise() - moves.rowwise().mean()).rowwise().norm() * std::sqrt((count - 1) / count);
}

} // namespace chaophone::fitting
