#include "tests/benchmarks/table/Peer.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <boost/numeric/odeint/stepper/generation.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>
#include <cmath>
#include <numbers>
#include <numeric>

namespace chaophone::test {
namespace {

constexpr double gravity = 9.81;

/// The state is q, v and then their tangent. That is kept tiny, so that it has no say in the steps, and is renormalised
/// without forcing a step to end.
template <class Equations>
PeerResult follow(const Equations& equations, typename Equations::State y, double tolerance, double duration) {
    namespace odeint = boost::numeric::odeint;
    constexpr double tiny = 1e-40;
    constexpr std::size_t half = std::tuple_size_v<decltype(y)> / 2;
    const auto renormalise = [&y] {
        const double length = std::sqrt(std::inner_product(y.begin() + half, y.end(), y.begin() + half, 0.0));
        std::for_each(y.begin() + half, y.end(), [length](double& part) { part *= tiny / length; });
        return std::log(length / tiny);
    };
    std::iota(y.begin() + half, y.end(), 1.0);
    renormalise();

    auto stepper = odeint::make_controlled<odeint::runge_kutta_fehlberg78<decltype(y)>>(tolerance, tolerance);
    const double initial = equations.energy(y);
    PeerResult outcome;
    double time = 0;
    for (double step = 1e-3; time < duration;) {
        for (const double until = time + 1; time < until;) {
            stepper.try_step(std::cref(equations), y, time, step);
        }
        outcome.exponent += renormalise();
        outcome.energyError = std::max(outcome.energyError, std::abs(equations.energy(y) / initial - 1));
        Equations::wrap(y);
    }
    outcome.exponent /= time;
    return outcome;
}

template <std::size_t n>
struct ChainEquations {
    using State = std::array<double, 4 * n>;
    static constexpr double k = 10;
    static constexpr double k3 = 4000;

    static std::array<double, n + 1> stretches(const double* q) {
        std::array<double, n + 1> d{q[0]};
        for (std::size_t j = 1; j < n; ++j) {
            d[j] = q[j] - q[j - 1];
        }
        d[n] = -q[n - 1];
        return d;
    }

    void operator()(const State& y, State& rate, double /*time*/) const {
        std::array<double, n + 1> tension = stretches(y.data());
        std::array<double, n + 1> change = stretches(&y[2 * n]);
        for (std::size_t j = 0; j <= n; ++j) {
            const double stiffening = k3 * tension[j] * tension[j];
            tension[j] *= k + stiffening;
            change[j] *= k + 3 * stiffening;
        }
        for (std::size_t j = 0; j < n; ++j) {
            rate[j] = y[n + j];
            rate[n + j] = tension[j + 1] - tension[j];
            rate[2 * n + j] = y[3 * n + j];
            rate[3 * n + j] = change[j + 1] - change[j];
        }
    }

    [[nodiscard]] double energy(const State& y) const {
        double sum = std::inner_product(&y[n], &y[2 * n], &y[n], 0.0) / 2;
        for (const double d : stretches(y.data())) {
            sum += d * d * (k / 2 + k3 / 4 * d * d);
        }
        return sum;
    }

    static void wrap(State& /*y*/) {}
};

template <std::size_t n>
struct Angular {
    using State = std::array<double, 4 * n>;

    /// A wound-up angle would loosen the relative tolerance.
    static void wrap(State& y) {
        std::for_each(y.begin(), y.begin() + n,
                      [](double& angle) { angle = std::remainder(angle, 2 * std::numbers::pi); });
    }
};

struct DoublePendulumEquations : Angular<2> {
    void operator()(const State& y, State& rate, double /*time*/) const {
        const double s1 = std::sin(y[0]);
        const double c1 = std::cos(y[0]);
        const double s2 = std::sin(y[1]);
        const double c2 = std::cos(y[1]);
        const double s = s1 * c2 - c1 * s2;
        const double c = c1 * c2 + s1 * s2;
        const double inverse = 1 / (1 + s * s);
        const double f1 = -2 * gravity * s1 - s * y[3] * y[3];
        const double f2 = -gravity * s2 + s * y[2] * y[2];
        const double a1 = (f1 - c * f2) * inverse;
        const double a2 = (2 * f2 - c * f1) * inverse;
        const double bend = y[4] - y[5];
        const double g1 = -2 * gravity * c1 * y[4] + (s * a2 - c * y[3] * y[3]) * bend - 2 * s * y[3] * y[7];
        const double g2 = -gravity * c2 * y[5] + (s * a1 + c * y[2] * y[2]) * bend + 2 * s * y[2] * y[6];
        rate = {y[2], y[3], a1, a2, y[6], y[7], (g1 - c * g2) * inverse, (2 * g2 - c * g1) * inverse};
    }

    [[nodiscard]] static double energy(const State& y) {
        return y[2] * y[2] + y[3] * y[3] / 2 + y[2] * y[3] * std::cos(y[0] - y[1]) +
               gravity * (3 - 2 * std::cos(y[0]) - std::cos(y[1]));
    }
};

/// With n sines and one factorisation for the motion and its tangent together.
struct DenseEquations : Angular<10> {
    static constexpr int n = 10;
    static constexpr double length = 0.4;
    using Column = Eigen::Matrix<double, n, 1>;
    using Square = Eigen::Matrix<double, n, n>;

    Square carried =
        Square::NullaryExpr([](Eigen::Index i, Eigen::Index j) { return static_cast<double>(n - std::max(i, j)); });

    static Column part(const State& y, std::size_t which) { return Column::Map(&y[which * n]); }

    void operator()(const State& y, State& rate, double /*time*/) const {
        Column sines;
        Column cosines;
        for (int i = 0; i < n; ++i) {
            const double angle = y[static_cast<std::size_t>(i)];
            sines[i] = std::sin(angle);
            cosines[i] = std::cos(angle);
        }
        const Square c = carried.cwiseProduct(cosines * cosines.transpose() + sines * sines.transpose());
        const Square s = carried.cwiseProduct(sines * cosines.transpose() - cosines * sines.transpose());
        const Column weight = carried.diagonal() * (gravity / length);
        const Column v = part(y, 1);
        const Column dq = part(y, 2);
        const Column squares = v.cwiseAbs2();
        const Eigen::LLT<Square> mass(c);
        const Column a = mass.solve(-weight.cwiseProduct(sines) - s.lazyProduct(squares));
        const Column own = s.lazyProduct(a) - c.lazyProduct(squares) - weight.cwiseProduct(cosines);
        const Column pulled = a.cwiseProduct(dq) + 2 * v.cwiseProduct(part(y, 3));
        const Column change = own.cwiseProduct(dq) + c.lazyProduct(squares.cwiseProduct(dq)) - s.lazyProduct(pulled);
        Eigen::Matrix<double, n, 4>::Map(rate.data()) << v, a, part(y, 3), mass.solve(change);
    }

    [[nodiscard]] double energy(const State& y) const {
        const Column q = part(y, 0);
        const Column x = part(y, 1).array() * q.array().cos();
        const Column z = part(y, 1).array() * q.array().sin();
        return length * length / 2 * (x.dot(carried * x) + z.dot(carried * z)) +
               gravity * length * carried.diagonal().dot((1 - q.array().cos()).matrix());
    }
};

struct LorenzEquations {
    using State = std::array<double, 6>;
    double rho = 28;

    void operator()(const State& y, State& rate, double /*time*/) const {
        rate = {10 * (y[1] - y[0]),
                y[0] * (rho - y[2]) - y[1],
                y[0] * y[1] - 8.0 / 3 * y[2],
                10 * (y[4] - y[3]),
                y[3] * (rho - y[2]) - y[0] * y[5] - y[4],
                y[3] * y[1] + y[0] * y[4] - 8.0 / 3 * y[5]};
    }

    [[nodiscard]] static double energy(const State& /*y*/) { return 1; }
    static void wrap(State& /*y*/) {}
};

template <class Equations>
Peer peerFrom(typename Equations::State start) {
    return [start](double tolerance, double duration) { return follow(Equations(), start, tolerance, duration); };
}

template <std::size_t n>
Peer struckChain() {
    typename ChainEquations<n>::State start{};
    start[n] = std::sqrt(2 * 2.51);
    return peerFrom<ChainEquations<n>>(start);
}

} // namespace

Peer chainPeer(std::size_t masses) {
    return masses == 4 ? struckChain<4>() : struckChain<32>();
}

Peer doublePendulumPeer(std::array<double, 4> start) {
    return peerFrom<DoublePendulumEquations>({start[0], start[1], start[2], start[3]});
}

Peer pendulumChainPeer() {
    DenseEquations::State start{};
    std::fill_n(start.begin(), DenseEquations::n, 1.6);
    return peerFrom<DenseEquations>(start);
}

Peer lorenzPeer(double rho) {
    return [rho](double tolerance, double duration) { return follow(LorenzEquations{rho}, {1}, tolerance, duration); };
}

} // namespace chaophone::test
