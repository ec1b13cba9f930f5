#include "libphysics/equations/motion/Phase.h"

#include "libphysics/smooth/Rescaling.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/Spelling.h"

#include <algorithm>
#include <cmath>

namespace chaophone::equations {

bool Phase::rescaleTangent(const Dynamics& dynamics) {
    const std::span tangent = std::span(values).subspan(dynamics.values(), dynamics.variables());
    double size = 0;
    for (const double part : tangent) {
        size += std::abs(part);
    }
    if (std::isfinite(size) && (size > 0x1p40 || size < 0x1p-40)) {
        const int excess = std::max(doublingsIn(tangent), -1000);
        halve(tangent, excess);
        doublings += excess;
    }
    return std::isfinite(size);
}

void Phase::transfer(Archive& archive, const Dynamics& dynamics) {
    bool hasTangent = values.size() > dynamics.values();
    archive(hasTangent);
    values.resize(hasTangent ? dynamics.valuesWithTangent() : dynamics.values());
    settings.resize(dynamics.settings());
    fences.resize(dynamics.switches().size());
    archive(time, step, values, doublings, settings, stalls, stiffness.isStiff, stiffness.sinceCheck,
            stiffness.heldBack, stiffness.wariness);
    for (Range& fence : fences) {
        archive(fence.min, fence.max);
    }
    archive.require(Range{0, 1e15}.holds(time) && step > 0 && step <= 1e300 && std::abs(doublings) < 1e300 &&
                    std::ranges::all_of(std::span(values).first(dynamics.values()),
                                        [](double value) { return std::isfinite(value); }));
}

Message failureAt(const Dynamics& dynamics, const Phase& phase, std::span<const double> rates) {
    const std::vector<Variable>& variables = dynamics.model().variables;
    const std::string time = formatNumber(phase.time, 6);
    const auto speedOf = [&](std::size_t i) { return std::abs(rates[i]) / (1 + std::abs(phase.values[i])); };
    std::size_t fastest = 0;
    for (std::size_t i = 0; i < variables.size(); ++i) {
        if (!std::isfinite(speedOf(i))) {
            return {TR("equations", "At t = %1, the formula for %2 gives no finite value. Look for an overflow, a "
                                    "division by zero, or a root or logarithm of a negative number."),
                    {time, excerpt(variables[i].name)}};
        }
        fastest = speedOf(i) > speedOf(fastest) ? i : fastest;
    }
    return {TR("equations", "At t = %1, no step is short enough to follow %2, which stands at %3. It blows up, or its "
                            "formula ceases to have a value."),
            {time, excerpt(variables[fastest].name), formatNumber(phase.values[fastest])}};
}

} // namespace chaophone::equations
