#pragma once

#include "libphysics/equations/graph/Machine.h"
#include "libphysics/equations/motion/Dynamics.h"

namespace chaophone::equations {

/// One thread's machines for the programs of a Dynamics, which must outlive it.
class Machines {
public:
    explicit Machines(const Dynamics& dynamics) : dynamics_(dynamics) {}

    [[nodiscard]] const Dynamics& dynamics() const { return dynamics_; }

    Machine& operator[](Task task) {
        std::optional<Machine>& machine = machines_.at(static_cast<std::size_t>(task));
        return machine ? *machine : machine.emplace(dynamics_.program(task));
    }

    /// The one that moves this many numbers.
    Machine& forRatesOf(std::size_t numbers) {
        return (*this)[numbers > dynamics_.values() ? Task::RatesWithTangent : Task::Rates];
    }

private:
    const Dynamics& dynamics_;
    std::array<std::optional<Machine>, static_cast<std::size_t>(Task::Count)> machines_;
};

} // namespace chaophone::equations
