#pragma once

#include "libphysics/system/Archive.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace chaophone {

/// The time of a fixed-step method. It is a product, not a running sum, so it gathers no rounding.
class StepClock {
public:
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    [[nodiscard]] double size() const { return size_; }
    [[nodiscard]] double time() const { return origin_ + static_cast<double>(steps_ - originStep_) * size_; }

    void tick(std::int64_t count) { steps_ += count; }

    void resize(double size) {
        if (size == size_) {
            return;
        }
        origin_ = time();
        originStep_ = steps_;
        size_ = size;
    }

    /// How many more steps end by `target`, but at most `most`.
    [[nodiscard]] std::int64_t stepsUntil(double target, std::int64_t most) const {
        const double more = (target + slack(target) - origin_) / size_ - static_cast<double>(steps_ - originStep_);
        return more >= 1 ? static_cast<std::int64_t>(std::min(more, static_cast<double>(most))) : 0;
    }

    /// The time from the present step to `target`: zero if they differ only by rounding.
    [[nodiscard]] double remainder(double target) const {
        const double gap = target - time();
        return std::abs(gap) <= 2 * slack(target) ? 0 : gap;
    }

    /// The cheapest grid no coarser than `longest`: whole steps if they fit, as those are free to record, and otherwise
    /// an even part of one.
    [[nodiscard]] double gridWithin(double longest) const {
        return size_ <= longest ? size_ * std::floor(longest / size_) : size_ / std::ceil(size_ / longest);
    }

    void transfer(Archive& archive) {
        archive(steps_, originStep_, origin_, size_);
        archive.require(size_ > 10 * slack(std::abs(time())) && steps_ >= originStep_);
    }

private:
    static double slack(double time) { return 1e-15 * time; }

    std::int64_t steps_ = 0;
    std::int64_t originStep_ = 0;
    double origin_ = 0;
    double size_ = 1;
};

} // namespace chaophone
