#include "libphysics/pendulum/Pendulum.h"

#include <Eigen/Eigenvalues>
#include <Eigen/SVD>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace chaophone::pendulum {
namespace {

using Solver = Eigen::GeneralizedSelfAdjointEigenSolver<Eigen::MatrixXd>;

Eigen::MatrixXd massMatrix(const Pendulum& pendulum) {
    const std::vector<double> carried = pendulum.carriedMasses();
    const auto size = static_cast<Eigen::Index>(pendulum.size());
    return Eigen::MatrixXd::NullaryExpr(size, size, [&](Eigen::Index row, Eigen::Index column) {
        const auto i = static_cast<std::size_t>(row);
        const auto j = static_cast<std::size_t>(column);
        return carried[std::max(i, j)] * pendulum.lengths[i] * pendulum.lengths[j];
    });
}

/// The diagonal of K.
Eigen::VectorXd stiffnesses(const Pendulum& pendulum) {
    Eigen::VectorXd stiffness(static_cast<Eigen::Index>(pendulum.size()));
    std::ranges::transform(pendulum.carriedMasses(), pendulum.lengths, stiffness.data(),
                           [&](double mass, double length) { return mass * pendulum.gravity * length; });
    return stiffness;
}

/// Ascending, with a column of angles for each if those are asked for.
struct Modes {
    Eigen::VectorXd omegas;
    Eigen::MatrixXd shapes;
    bool isGraded = false;
};

/// The ω are the singular values of a bidiagonal matrix, K^½ times the map from the bobs' √m x to the angles. Its
/// entries fix even the smallest of them to full precision.
Modes gradedModes(const Pendulum& pendulum, bool withShapes) {
    const Eigen::VectorXd roots = stiffnesses(pendulum).cwiseSqrt();
    Eigen::MatrixXd bidiagonal = Eigen::MatrixXd::Zero(roots.size(), roots.size());
    for (Eigen::Index row = 0; row < roots.size(); ++row) {
        const auto link = static_cast<std::size_t>(row);
        bidiagonal(row, row) = roots(row) / pendulum.lengths[link] / std::sqrt(pendulum.masses[link]);
        if (link > 0) {
            bidiagonal(row, row - 1) = -roots(row) / pendulum.lengths[link] / std::sqrt(pendulum.masses[link - 1]);
        }
    }
    const Eigen::JacobiSVD<Eigen::MatrixXd, Eigen::NoQRPreconditioner> svd(bidiagonal,
                                                                           withShapes ? Eigen::ComputeFullU : 0);
    return {svd.singularValues().reverse(),
            withShapes ? Eigen::MatrixXd(roots.cwiseInverse().asDiagonal() * svd.matrixU().rowwise().reverse())
                       : Eigen::MatrixXd(),
            true};
}

/// M u = (1 / ω²) K u is many times quicker to solve, but costs the highest mode two digits for each decade that it
/// lies above the lowest.
Modes solveModes(const Pendulum& pendulum, bool withShapes) {
    constexpr double widestSpread = 300;
    const Solver solver(massMatrix(pendulum), stiffnesses(pendulum).asDiagonal(),
                        withShapes ? Eigen::ComputeEigenvectors : Eigen::EigenvaluesOnly);
    const Eigen::VectorXd& inverseSquares = solver.eigenvalues();
    if (inverseSquares.minCoeff() * widestSpread * widestSpread < inverseSquares.maxCoeff()) {
        return gradedModes(pendulum, withShapes);
    }
    return {inverseSquares.reverse().cwiseSqrt().cwiseInverse(),
            withShapes ? Eigen::MatrixXd(solver.eigenvectors().rowwise().reverse()) : Eigen::MatrixXd()};
}

} // namespace

double Pendulum::reach() const {
    return std::accumulate(lengths.begin(), lengths.end(), 0.0);
}

std::vector<double> Pendulum::carriedMasses() const {
    std::vector<double> carried(size());
    std::partial_sum(masses.rbegin(), masses.rend(), carried.rbegin());
    return carried;
}

double Pendulum::topEnergy() const {
    return 2 * gravity * std::inner_product(lengths.begin(), lengths.end(), carriedMasses().begin(), 0.0);
}

std::vector<Point> Pendulum::bobs(const std::vector<double>& angles) const {
    std::vector<Point> places;
    Point place;
    for (std::size_t i = 0; i < size(); ++i) {
        place = {place.x + lengths[i] * std::sin(angles[i]), place.y - lengths[i] * std::cos(angles[i])};
        places.push_back(place);
    }
    return places;
}

std::vector<double> Pendulum::angularFrequencies() const {
    // The cells of a map mostly share their pendulum, and its modes would cost as much as a tenth of a short run.
    thread_local Pendulum last;
    thread_local Eigen::VectorXd omegas;
    if (last != *this) {
        omegas = solveModes(*this, false).omegas;
        last = *this;
    }
    return {omegas.begin(), omegas.end()};
}

LinearBasis Pendulum::modes() const {
    const auto [omegas, shapes, isGraded] = solveModes(*this, true);
    const Eigen::MatrixXd mass = massMatrix(*this);
    const Eigen::VectorXd stiffness = stiffnesses(*this);
    LinearBasis basis{.angularFrequencies = {omegas.begin(), omegas.end()}};
    for (Eigen::Index mode = 0; mode < omegas.size(); ++mode) {
        Eigen::VectorXd shape = shapes.col(mode).normalized();
        // The first link that moves at all swings to the right.
        const std::span parts(shape.data(), static_cast<std::size_t>(shape.size()));
        shape *= *std::ranges::find_if(parts, [](double part) { return std::abs(part) > 1e-9; }) < 0 ? -1 : 1;
        // The sum M u would cancel in a graded pendulum's high modes, and K u / ω² is the same.
        const Eigen::VectorXd momentum =
            isGraded ? Eigen::VectorXd(stiffness.cwiseProduct(shape) / (omegas(mode) * omegas(mode)))
                     : Eigen::VectorXd(mass * shape);
        const Eigen::VectorXd projection = momentum / std::sqrt(std::abs(shape.dot(momentum)));
        basis.shapes.emplace_back(shape.begin(), shape.end());
        basis.projections.emplace_back(projection.begin(), projection.end());
    }
    return basis;
}

double Pendulum::whirlRate(double energy) const {
    double leastInertia = HUGE_VAL;
    for (std::size_t i = 0; i < size(); ++i) {
        leastInertia = std::min(leastInertia, masses[i] * lengths[i] * lengths[i]);
    }
    return std::sqrt(2 * std::abs(energy) / leastInertia);
}

StepControl Pendulum::stepControl(double tolerance, std::optional<double> fixedStep) const {
    const std::vector<double> omegas = angularFrequencies();
    return {tolerance, fixedStep, omegas.front(), omegas.back() + drag, topEnergy() / 4, drag};
}

} // namespace chaophone::pendulum
