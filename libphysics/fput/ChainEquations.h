#pragma once

#include "libphysics/fput/Chain.h"
#include "libphysics/integrators/FirstOrder.h"
#include <cstddef>
#include <vector>

namespace chaophone::fput {

/// The equations of Chain.h as a FirstOrderSystem, for Euler's method.
class ChainEquations {
public:
    template <class Number>
    using State = std::vector<Number>;

    static constexpr bool angular = false;

    explicit ChainEquations(const Chain& chain) : chain_(chain) {}

    [[nodiscard]] std::size_t size() const { return chain_.size; }

    template <class Number>
    [[nodiscard]] State<Number> zeros() const {
        return State<Number>(2 * size() + 1);
    }

    template <class Number>
    double rates(const State<Number>& state, State<Number>& rate) const {
        double kinetic = 0;
        double potential = chain_.isRing ? 0 : chain_.springEnergy(valueOf(state[0]));
        Number behind = tensionAt(chain_.isRing ? state[0] - state[size() - 1] : state[0]);
        const Number beyond = chain_.isRing ? state[0] : Number{};
        for (std::size_t j = 0; j < size(); ++j) {
            const Number stretch = (j + 1 < size() ? state[j + 1] : beyond) - state[j];
            const Number ahead = tensionAt(stretch);
            const Number velocity = state[size() + j];
            rate[j] = velocity;
            rate[size() + j] = (ahead - behind) * (1 / chain_.mass) - velocity * chain_.drag;
            behind = ahead;
            kinetic += chain_.mass * valueOf(velocity) * valueOf(velocity) / 2;
            potential += chain_.springEnergy(valueOf(stretch));
        }
        rate.back() = Number{2 * chain_.drag * kinetic};
        return kinetic + potential;
    }

private:
    [[nodiscard]] double tensionAt(double stretch) const { return chain_.tension(stretch); }
    [[nodiscard]] DualNumber tensionAt(DualNumber stretch) const {
        return {chain_.tension(stretch.value), chain_.stiffness(stretch.value) * stretch.slope};
    }

    Chain chain_;
};

} // namespace chaophone::fput
