#include "libphysics/equations/motion/Rosenbrock.h"

#include "libphysics/smooth/Vectors.h"

#include <Eigen/LU>
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace chaophone::equations {

namespace {

constexpr double rodasGamma = 0.19;
/// The stage that is the difference between the results of order 5 and 4.
constexpr std::size_t embeddedStage = 7;
using RodasWeights = std::array<std::array<double, 8>, 9>;

// The last row of each table is no stage of RODAS5. It holds the weights of the method's interpolant at 3/4 of the
// step, and those of its slope there (Steinebach, 2022, in OrdinaryDiffEq.jl), so that this stage is γ h times the
// interpolant's defect.

constexpr RodasWeights pointWeights{
    {{},
     {2.0},
     {3.040894194418781, 1.041747909077569},
     {2.576417536461461, 1.62208306077664, -0.9089668560264532},
     {2.760842080225597, 1.446624659844071, -0.3036980084553738, 0.2877498600325443},
     {-14.09640773051259, 6.925207756232704, -41.47510893210728, 2.343771018586405, 24.13215229196062},
     {-14.09640773051259, 6.925207756232704, -41.47510893210728, 2.343771018586405, 24.13215229196062, 1},
     {-14.09640773051259, 6.925207756232704, -41.47510893210728, 2.343771018586405, 24.13215229196062, 1, 1},
     {-3.8801137295957546, 3.8954293628808676, -16.736311701394396, 2.8728715286400086, 10.959918241934504,
      0.14066503674444084, 0.21481282627084758, 0.24268362905463117}}};

constexpr RodasWeights sideWeights{
    {{},
     {-10.31323885133993},
     {-21.04823117650003, -7.234992135176716},
     {32.22751541853323, -4.943732386540191, 19.44922031041879},
     {-20.69865579590063, -8.816374604402768, 1.260436877740897, -0.7495647613787146},
     {-46.22004352711257, -17.49534862857472, -289.6389582892057, 93.60855400400906, 318.3822534212147},
     {34.20013733472935, -14.1553540271769, 57.823356409884, 25.83362985412365, 1.408950972071624, -6.551835421242162},
     {42.57076742291101, -13.80770672017997, 93.98938432427124, 18.77919633714503, -31.5835918722337,
      -6.685968952921985, -5.810979938412932},
     {36.059374516245, -10.387811634349132, 92.72516357122336, -8.730809614580394, -60.590031280686524,
      -1.1607522846524168, -1.281674842512875, -1.2758350986095535}}};

void addScaled(std::span<double> sum, double factor, std::span<const double> part) {
    for (std::size_t i = 0; i < part.size(); ++i) {
        sum[i] += factor * part[i];
    }
}

/// Raises the rows' sizes until each column's pivot is on the diagonal, unless a loop of strong couplings forbids that.
/// A variable that leaves 0 grows by many decades within a step, and as another's pivot it would spoil that one.
void favourDiagonal(const Eigen::MatrixXd& matrix, double leastDiagonal, Eigen::VectorXd& rowSizes) {
    bool hasRaised = true;
    for (Eigen::Index round = 0; hasRaised && round < std::min<Eigen::Index>(matrix.rows(), 32); ++round) {
        hasRaised = false;
        for (Eigen::Index column = 0; column < matrix.cols(); ++column) {
            const double size = 1.5 * rowSizes(column) / std::max(std::abs(matrix(column, column)), leastDiagonal);
            for (Eigen::Index row = 0; row < matrix.rows(); ++row) {
                if (const double needed = std::abs(matrix(row, column)) * size;
                    row != column && needed > rowSizes(row)) {
                    rowSizes(row) = needed;
                    hasRaised = true;
                }
            }
        }
    }
}

} // namespace

struct Rosenbrock::Algebra {
    Eigen::VectorXd rates;
    Eigen::MatrixXd jacobian;
    Eigen::PartialPivLU<Eigen::MatrixXd> decomposition;
    Eigen::VectorXd rowScales;
    Eigen::VectorXd side;
    Eigen::VectorXd solution;

    /// In place. Values beyond those given count as 0.
    void solve(std::span<double> numbers) {
        side.setZero(jacobian.rows());
        std::ranges::copy(numbers, side.data());
        solution = decomposition.solve(side.cwiseProduct(rowScales));
        std::copy_n(solution.data(), numbers.size(), numbers.begin());
    }
};

Rosenbrock::Rosenbrock(Machines& machines) : machines_(machines), algebra_(std::make_unique<Algebra>()) {}

Rosenbrock::~Rosenbrock() = default;

void Rosenbrock::linearise(const Phase& from) {
    if (linearisedAt_ == from.values && linearisedWith_ == from.settings) {
        return;
    }
    linearisedAt_ = from.values;
    linearisedWith_ = from.settings;
    decomposedFor_ = 0;
    const std::size_t size = machines_.compiled().values();
    const std::span<const double> rates = machines_[Task::Rates].evaluate(from.values, from.settings);
    algebra_->rates = Eigen::VectorXd::Map(rates.data(), static_cast<Eigen::Index>(size));
    Machine& slopes = machines_[Task::Jacobian];
    slopes.configure(from.settings);
    const std::span direction = slopes.arguments().last(size);
    std::ranges::fill(direction, 0);
    algebra_->jacobian.resize(std::ssize(direction), std::ssize(direction));
    for (std::size_t column = 0; column < size; ++column) {
        direction[column] = 1;
        // Where a root is infinitely steep, the error control has to do without.
        std::ranges::replace_copy_if(
            slopes.evaluate(std::span(from.values).first(size)), algebra_->jacobian.data() + column * size,
            [](double slope) { return !std::isfinite(slope); }, 0.0);
        direction[column] = 0;
    }
}

/// Each row is divided by the size of its terms, so that the pivots don't depend on units (Skeel, J. ACM 26, 1979). The
/// rate is one of them, and the only one for a variable that leaves 0.
void Rosenbrock::decompose(const Phase& from, double length) {
    linearise(from);
    if (std::exchange(decomposedFor_, length) == length) {
        return;
    }
    const Eigen::MatrixXd& jacobian = algebra_->jacobian;
    const Eigen::Index size = jacobian.rows();
    Eigen::VectorXd sizes = Eigen::VectorXd::Map(from.values.data(), size).cwiseAbs().cwiseMax(1e-270);
    sizes(static_cast<Eigen::Index>(machines_.compiled().timePlace())) = length;
    Eigen::MatrixXd matrix = -jacobian;
    matrix.diagonal().array() += 1 / (rodasGamma * length);
    Eigen::VectorXd& rowSizes = algebra_->rowScales = matrix.cwiseAbs() * sizes + algebra_->rates.cwiseAbs();
    favourDiagonal(matrix, 1 / (rodasGamma * length), rowSizes);
    algebra_->rowScales = rowSizes.cwiseMin(1e270).cwiseInverse();
    algebra_->decomposition.compute(algebra_->rowScales.asDiagonal() * matrix);
}

/// The first stage is γ (h y′ + γ h² y″), and the whole step h y′ + h² y″ / 2.
void Rosenbrock::findBends(const Phase& from, double length, std::span<const double> end, std::span<double> bends) {
    decompose(from, length);
    std::ranges::copy(algebra_->rates, bends.begin());
    algebra_->solve(bends);
    for (std::size_t i = 0; i < bends.size(); ++i) {
        bends[i] = (end[i] - from.values[i] - bends[i] / rodasGamma) / (0.5 - rodasGamma);
    }
}

void Rosenbrock::respondTo(const Phase& from, double length, std::span<const double> noise, std::span<double> strays) {
    decompose(from, length);
    std::vector<double>& response = stages_.front();
    for (std::size_t i = 0; i < noise.size(); ++i) {
        const auto place = static_cast<Eigen::Index>(i);
        strays[i] = noise[i] / (1 / length + std::abs(algebra_->jacobian(place, place)));
    }
    // Under one choice of signs the noise might cancel, as the rates of a conserved sum do.
    for (const bool mixesSigns : {false, true}) {
        response.assign(noise.begin(), noise.end());
        for (std::size_t i = 0; i < noise.size() && mixesSigns; ++i) {
            response[i] *= 2 * patternless(i);
        }
        algebra_->solve(response);
        for (std::size_t i = 0; i < noise.size(); ++i) {
            strays[i] = std::fmax(strays[i], std::abs(response[i]) / rodasGamma);
        }
    }
}

void Rosenbrock::solveStage(const Phase& from, double length, std::vector<double>& stage) {
    const std::span ofValues = std::span(stage).first(machines_.compiled().values());
    const std::span ofTangent = std::span(stage).subspan(ofValues.size());
    algebra_->solve(ofValues);
    if (!ofTangent.empty()) {
        Machine& bend = machines_[Task::Bend];
        std::ranges::copy(ofValues, bend.arguments().last(ofValues.size()).begin());
        addScaled(ofTangent, 1, bend.evaluate(from.values, from.settings));
        algebra_->solve(ofTangent.first(ofTangent.size() - 1));
        ofTangent.back() *= rodasGamma * length;
    }
}

void Rosenbrock::step(const Phase& from, double length, std::vector<double>& end, std::vector<double>& error) {
    decompose(from, length);
    Machine& rates = machines_.forRatesOf(from.values.size());
    rates.configure(from.settings);
    const auto goToStage = [&](std::size_t i) {
        end = from.values;
        for (std::size_t j = 0; j < i; ++j) {
            addScaled(end, pointWeights[i][j], stages_[j]);
        }
    };
    for (std::size_t i = 0; i < stages_.size(); ++i) {
        goToStage(i);
        const std::span<const double> slope = rates.evaluate(end);
        stages_[i].assign(slope.begin(), slope.end());
        for (std::size_t j = 0; j < i; ++j) {
            addScaled(stages_[i], sideWeights[i][j] / length, stages_[j]);
        }
        solveStage(from, length, stages_[i]);
    }
    goToStage(embeddedStage);
    addScaled(end, 1, stages_[embeddedStage]);
    // One more solve takes out the stiff parts, where the interpolant is far worse than the step's end.
    error = stages_.back();
    solveStage(from, length, error);
    std::ranges::transform(error, stages_[embeddedStage], error.begin(), [&](double defect, double embedded) {
        return std::abs(defect) / (rodasGamma * length) + std::abs(embedded);
    });
}

} // namespace chaophone::equations
