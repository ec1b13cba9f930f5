#pragma once

#include "libphysics/equations/motion/Machines.h"
#include "libphysics/equations/motion/Phase.h"
#include <cmath>
#include <utility>

namespace chaophone::equations {

/// Finds a pulse or a wall that lies between a step's stages, where the error estimate knows nothing of it.
///
/// Most steps are cleared by the rapidity at their ends. Any other is halved, and its halves likewise, for as long as
/// an IntervalMachine finds something unresolved that could change a variable by more than its allowed error.
class FeatureWatch {
public:
    explicit FeatureWatch(Machines& machines) : machines_(machines) {}

    void reserve() { intervals_.emplace(machines_.compiled().intervalProgram()); }

    /// See Task::Rapidity. One step's end is the next one's start, so the last result is kept for its time.
    double rapidityAt(double time, std::span<const double> values, std::span<const double> settings) {
        if (std::exchange(lastTime_, time) != time) {
            lastRapidity_ = machines_[Task::Rapidity].evaluate(values, settings).front();
        }
        return lastRapidity_;
    }
    /// After a change of the values or the settings at one time.
    void forget() { lastTime_ = NAN; }

    /// The time before the first feature that is too narrow for a step of `length`, of which the part from `phase` to
    /// `end` is to be taken.
    std::optional<double> firstFeature(const Phase& phase, double end, double length, const ValuesAt& valuesAt,
                                       std::span<const double> allowedErrors);

private:
    struct Point {
        double time = 0;
        FewNumbers values{};
    };

    [[nodiscard]] Point pointAt(double time) const;
    bool matters(const Point& from, const Point& middle, const Point& to);
    std::optional<double> search(const Point& from, const Point& to, int depth);

    Machines& machines_;
    std::optional<IntervalMachine> intervals_;

    double lastTime_ = NAN;
    double lastRapidity_ = 0;

    // The search that is under way keeps its data here.
    const Phase* phase_ = nullptr;
    const ValuesAt* valuesAt_ = nullptr;
    std::span<const double> allowedErrors_;
    double length_ = 0;
};

} // namespace chaophone::equations
