#pragma once

#include "libphysics/equations/motion/Motion.h"

namespace chaophone::equations {

/// A map. Between its steps it holds its values.
class Iteration final : public Motion {
public:
    explicit Iteration(Machines& machines) : machines_(machines) {}

    bool stepBy(double time) override;
    void settleAt(double /*time*/) override {}
    void restart(bool /*isFresh*/) override { main.step = 1; }
    std::span<const double> valuesAt(double /*time*/) override { return main.values; }
    std::span<const double> ghostAt(double /*time*/) override {
        return ghost ? ghost->values : std::span<const double>();
    }
    TangentView tangentAt(double time) override;
    void setTangent(double time, std::span<const double> direction) override;

private:
    /// Gives the next values, which the phase takes only if they are finite.
    std::span<const double> iterate(Phase& phase);

    Machines& machines_;
};

} // namespace chaophone::equations
