#include "libphysics/equations/motion/Iteration.h"

#include <algorithm>
#include <cmath>

namespace chaophone::equations {

std::span<const double> Iteration::iterate(Phase& phase) {
    const std::span<const double> next =
        machines_.forRatesOf(phase.values.size()).evaluate(phase.values, phase.settings);
    if (std::ranges::all_of(next.first(machines_.dynamics().values()),
                            [](double value) { return std::isfinite(value); })) {
        std::ranges::copy(next, phase.values.begin());
        ++phase.time;
    }
    return next;
}

bool Iteration::stepBy(double time) {
    const Dynamics& dynamics = machines_.dynamics();
    const double end = main.time + 1;
    // A time that is meant to be whole can fall short by rounding.
    if (end > time + 4e-16 * time) {
        return false;
    }
    if (const std::span<const double> next = iterate(main); main.time < end) {
        throw RunError(failureAt(dynamics, main, next));
    }
    if (main.values.size() > dynamics.values() && !main.rescaleTangent(dynamics)) {
        main.values.resize(dynamics.values());
        lostTangent = true;
    }
    if (ghost) {
        iterate(*ghost);
        lostGhost = ghost->time < end;
        if (lostGhost) {
            ghost.reset();
        }
    }
    return true;
}

TangentView Iteration::tangentAt(double /*time*/) {
    return {std::span(main.values).subspan(machines_.dynamics().values()), main.doublings};
}

void Iteration::setTangent(double /*time*/, std::span<const double> direction) {
    main.values.resize(machines_.dynamics().valuesWithTangent());
    std::ranges::copy(direction, &main.values[machines_.dynamics().values()]);
    main.doublings = 0;
}

} // namespace chaophone::equations
