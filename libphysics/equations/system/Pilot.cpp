#include "libphysics/equations/system/Pilot.h"

#include "libphysics/equations/motion/Motion.h"
#include "libphysics/fftw/SpectralLine.h"
#include <algorithm>
#include <bit>

namespace chaophone::equations {
namespace {

constexpr std::size_t mostListenedTo = 8;
constexpr double longestPilot = 1e9;

class PilotRun {
public:
    PilotRun(const Dynamics& dynamics, const Setup& setup)
        : dynamics_(dynamics),
          setup_(setup),
          machines_(dynamics),
          listened_(std::min(dynamics.variables(), mostListenedTo)) {
        numerics_.longestStep = setup.period && *setup.period > 0 ? *setup.period / 4 : longestPilot;
        pilot_.picture.assign(dynamics.pictureSize(), {HUGE_VAL, -HUGE_VAL});
    }

    Pilot run() && {
        survey();
        if (times_.size() > 1 && !dynamics_.model().isMap) {
            const std::size_t active = lastActiveStep();
            const bool rests = times_[active] < 0.7 * times_.back();
            pilot_.restsAfter = rests && active > 0 ? std::optional(times_[active]) : std::nullopt;
            pilot_.meanStep = active > 0 ? times_[active] / static_cast<double>(active) : HUGE_VAL;
            if (active > 0) {
                listen(rests ? Range{0, times_[active]} : Range{times_.back() / 5, times_.back()}, active);
            }
        }
        return std::move(pilot_);
    }

private:
    std::unique_ptr<Motion> started() {
        std::unique_ptr<Motion> motion = makeMotion(machines_, numerics_);
        motion->begin(dynamics_, setup_.start, setup_.settings);
        return motion;
    }

    void see(const Phase& phase) {
        times_.push_back(phase.time);
        track_.insert(track_.end(), phase.values.begin(),
                      phase.values.begin() + static_cast<std::ptrdiff_t>(listened_));
        const std::span numbers =
            machines_[Task::Channels].evaluate(phase.values, phase.settings).last(dynamics_.pictureSize());
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            if (Range& range = pilot_.picture[i]; std::abs(numbers[i]) < 1e100) {
                range = {std::min(range.min, numbers[i]), std::max(range.max, numbers[i])};
            }
        }
    }

    void survey() {
        const auto size = static_cast<double>(dynamics_.values());
        const double rates = static_cast<double>(dynamics_.program(Task::Rates).body.size()) + 4 * size + 20;
        const auto shown = static_cast<double>(dynamics_.program(Task::Channels).body.size());
        const double explicitStep = rates * (dynamics_.switches().empty() ? 12 : 24) + shown;
        const double stiffStep = (2 * size + 8) * rates + size * size * (size / 30 + 3) + shown;
        const std::unique_ptr<Motion> motion = started();
        see(motion->main);
        try {
            for (double budget = 2e7; budget > 0 && times_.size() < 8000 && motion->stepBy(longestPilot);) {
                see(motion->main);
                budget -= motion->main.stiffness.isStiff ? stiffStep : explicitStep;
            }
        } catch (const RunError&) {
            // The real run will say why.
            times_.resize(1);
        }
    }

    /// The last at which a variable is still visibly away from where it ends.
    [[nodiscard]] std::size_t lastActiveStep() const {
        std::size_t last = 0;
        for (std::size_t i = 0; i < listened_; ++i) {
            const double end = track_[track_.size() - listened_ + i];
            double farthest = 1e-4 * (std::abs(end) + 0.1);
            for (std::size_t step = 0; step < times_.size(); ++step) {
                const double distance = std::abs(track_[step * listened_ + i] - end);
                farthest = std::max(farthest, distance);
                last = distance > 1e-3 * farthest ? std::max(last, step) : last;
            }
        }
        return last;
    }

    void listen(Range times, std::size_t steps) {
        // A stiff method takes a whole step for each sample.
        const std::size_t count = std::bit_ceil(std::clamp<std::size_t>(steps, 64, 8192));
        const double interval = times.size() / static_cast<double>(count);
        std::vector<std::vector<double>> signals(listened_);
        const std::unique_ptr<Motion> motion = started();
        for (std::size_t sample = 0; sample < count; ++sample) {
            const double time = times.min + interval * static_cast<double>(sample);
            while (motion->stepBy(time)) {
            }
            const std::span<const double> values = motion->valuesAt(time);
            for (std::size_t i = 0; i < listened_; ++i) {
                signals[i].push_back(dynamics_.model().variables[i].isAngle ? std::sin(values[i]) : values[i]);
            }
        }
        // The first variable is the one that is heard, but in Lorenz's system only the third has a line.
        double clearest = 2;
        for (std::size_t i = 0; i < listened_ && clearest < 30; ++i) {
            if (const SpectralLine line = strongestLine(signals[i]); line.clarity > clearest) {
                clearest = line.clarity;
                pilot_.frequency = line.cyclesPerSample / interval;
            }
        }
    }

    const Dynamics& dynamics_;
    const Setup& setup_;
    Machines machines_;
    std::size_t listened_;
    Numerics numerics_;
    std::vector<double> times_;
    std::vector<double> track_; ///< The variables listened to, at each of those.
    Pilot pilot_;
};

} // namespace

Pilot runPilot(const Dynamics& dynamics, const Setup& setup) {
    return PilotRun(dynamics, setup).run();
}

} // namespace chaophone::equations
