#pragma once

#include "libphysics/system/Archive.h"

#include <cstdint>

namespace chaophone {

struct Checkpoint {
    std::int64_t step = 0;
    double time = 0;
    std::size_t actionsApplied = 0;
    Snapshot state{};
};

/// States to replay a run from, within a fixed budget of memory. They stay dense near the newest one added, which is
/// where the user is, and thin out with distance. The first is never dropped.
class Checkpoints {
public:
    static constexpr std::size_t mostKept = 256;
    static constexpr std::size_t mostBytes = 64U << 20U;

    void add(Checkpoint checkpoint);

    /// Drops the least useful for going to `cursor` and just before it, until the rest are within both limits.
    void thin(std::int64_t cursor, std::size_t most, std::size_t budget);

    /// Forgets those that an action at this point makes untrue.
    void dropAfter(std::int64_t step, std::size_t actionsApplied);

    /// The last one at or before `time`, or else the first.
    [[nodiscard]] const Checkpoint& before(double time) const;

    [[nodiscard]] const std::vector<Checkpoint>& all() const { return kept_; }

private:
    std::vector<Checkpoint> kept_; ///< By ascending step.
};

} // namespace chaophone
