#include "libphysics/equations/motion/Stiffness.h"

#include "libphysics/equations/motion/StepControl.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace chaophone::equations {

namespace {

/// DOP853 is stable up to about 6 on both axes, in the step times the rate.
constexpr double stableReach = 5;

/// By the power method. The mean over an even number of rounds also suits a pair of complex rates.
double largestRate(Machines& machines, const Phase& phase) {
    const Dynamics& dynamics = machines.dynamics();
    Machine& slopes = machines[Task::Jacobian];
    slopes.configure(phase.settings);
    const std::span direction = slopes.arguments().last(dynamics.values());
    for (std::size_t i = 0; i < direction.size(); ++i) {
        direction[i] = i < dynamics.variables() ? patternless(i) : 0;
    }
    double growth = 1;
    for (int round = 0; round < 6; ++round) {
        const std::span image =
            slopes.evaluate(std::span(phase.values).first(dynamics.values())).first(dynamics.variables());
        const double size = std::abs(std::ranges::max(image, {}, [](double part) { return std::abs(part); }));
        if (size == 0 || !std::isfinite(size)) {
            return 0;
        }
        std::ranges::transform(image, direction.begin(), [inverse = 1 / size](double part) { return part * inverse; });
        growth *= round >= 2 ? size : 1;
    }
    return std::sqrt(std::sqrt(growth));
}

/// Of a stiff step, in explicit ones.
double relativeCost(const Dynamics& dynamics) {
    const auto size = static_cast<double>(dynamics.values());
    const double evaluation = static_cast<double>(dynamics.program(Task::Rates).body.size()) + 2 * size + 10;
    return 2 + (2 * size + size * size * (size / 30 + 3) / evaluation) / 12;
}

} // namespace

double patternless(std::size_t index) {
    const auto n = static_cast<double>(index + 1);
    const double turns = n * n * std::numbers::phi;
    return turns - std::floor(turns) - 0.5;
}

void reviewStiffness(Machines& machines, Phase& phase, double length) {
    StiffnessRecord& record = phase.stiffness;
    const bool leaps = !record.isStiff && phase.step > suspectLeap * length;
    if (++record.sinceCheck < (record.isStiff ? 16 : stepsBetweenChecks) && !leaps) {
        return;
    }
    const double steps = std::exchange(record.sinceCheck, 0);
    const double rate = largestRate(machines, phase);
    const double cost = relativeCost(machines.dynamics());
    if (!record.isStiff) {
        // It waits until the explicit steps have cost as much as a try of the other method will.
        record.heldBack = std::max(record.heldBack + (length * rate > 2 ? steps : -steps), 0.0);
        record.isStiff = record.heldBack > 32 * cost * record.wariness;
    } else if (phase.step * rate < stableReach * cost) {
        record = {.wariness = std::min(2 * record.wariness, 1024.0)};
    } else {
        record.wariness = 1;
    }
    if (!record.isStiff && phase.step * rate > stableReach) {
        phase.step = std::max(stableReach / rate, length / 8);
    }
}

} // namespace chaophone::equations
