#include "libphysics/run/Checkpoints.h"

#include <algorithm>
#include <limits>

namespace chaophone {

void Checkpoints::add(Checkpoint checkpoint) {
    const std::int64_t cursor = checkpoint.step;
    kept_.insert(std::ranges::upper_bound(kept_, cursor, {}, &Checkpoint::step), std::move(checkpoint));
    thin(cursor, mostKept, mostBytes);
}

void Checkpoints::thin(std::int64_t cursor, std::size_t most, std::size_t budget) {
    const std::size_t bytes = std::max<std::size_t>(kept_.back().state.size() * sizeof(double), 1);
    while (kept_.size() > std::clamp<std::size_t>(budget / bytes, 4, most)) {
        // Drop the one that leaves the smallest gap for its distance from the cursor.
        std::size_t leastUseful = 1;
        double leastUse = std::numeric_limits<double>::infinity();
        for (std::size_t i = 1; i + 1 < kept_.size(); ++i) {
            const auto gap = static_cast<double>(kept_[i + 1].step - kept_[i - 1].step);
            const double use = gap / static_cast<double>(std::abs(kept_[i].step - cursor) + 1);
            if (use < leastUse) {
                leastUse = use;
                leastUseful = i;
            }
        }
        kept_.erase(kept_.begin() + static_cast<std::ptrdiff_t>(leastUseful));
    }
}

void Checkpoints::dropAfter(std::int64_t step, std::size_t actionsApplied) {
    std::erase_if(kept_,
                  [&](const Checkpoint& kept) { return kept.step > step || kept.actionsApplied > actionsApplied; });
}

const Checkpoint& Checkpoints::before(double time) const {
    // A fixed step that is meant to end at the time can overshoot it by rounding.
    return *(std::ranges::upper_bound(kept_.begin() + 1, kept_.end(), time + 5e-16 * time, {}, &Checkpoint::time) - 1);
}

} // namespace chaophone
