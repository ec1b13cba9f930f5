#include "libphysics/equations/motion/Trajectory.h"

#include "libphysics/equations/motion/StepControl.h"
#include "libphysics/equations/motion/Stiffness.h"
#include "libphysics/run/JobControl.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace chaophone::equations {

namespace {

constexpr double mostStalls = 2000;

/// By which to multiply a step whose error was this share of the tolerance.
double stepFactor(Method method, double error) {
    const double root = method == Method::DormandPrince ? std::sqrt(std::sqrt(std::sqrt(error))) : std::pow(error, 0.2);
    return std::clamp(stepSafety / root, stepFactors.min, stepFactors.max);
}

} // namespace

void Trajectory::restart(double limit) {
    limit_ = limit;
    isPlanned_ = false;
    shortened_ = 0;
}

Method Trajectory::method() const {
    return phase_.stiffness.isStiff || (!phase_.fences.empty() && watch_.isSliding(phase_)) ? Method::Rosenbrock
                                                                                            : numerics_.method;
}

double Trajectory::nextEnd() const {
    double end = phase_.time + (shortened_ > 0 ? shortened_ : phase_.step);
    if (const std::optional<double> step = numerics_.fixedStep; step && shortened_ == 0) {
        end = (std::floor(phase_.time / *step * (1 + std::copysign(1e-15, phase_.time))) + 1) * *step;
    }
    return std::min(end, limit_);
}

void Trajectory::plan() {
    while (!isPlanned_) {
        if (numerics_.stop.stop_requested()) {
            throw Cancelled();
        }
        const double end = nextEnd();
        judge(maker_.attempt(method(), phase_, end - phase_.time, !numerics_.fixedStep), end);
    }
}

void Trajectory::consider(const Trial& trial, double end) {
    maker_.forget();
    judge(trial, end);
}

void Trajectory::judge(const Trial& trial, double end) {
    const double tangentError = trial.tangentError / (tangentLeeway * numerics_.tolerance);
    const double error = trial.error / numerics_.tolerance + (role_ == Role::Tangent ? tangentError : 0);
    length_ = end - phase_.time;
    if (length_ <= 0 || phase_.stalls > mostStalls) {
        fail();
    }
    if (!std::isfinite(error) || (error > 1 && !numerics_.fixedStep)) {
        shorten(std::isfinite(error) ? stepFactor(method(), error) : 0.2, std::isfinite(error));
        return;
    }
    const double factor = stepFactor(method(), error);
    nextStep_ = numerics_.fixedStep.value_or(
        std::min(length_ * (shortened_ > 0 ? std::min(factor, 1.0) : factor), numerics_.longestStep));
    suitsTangent_ = tangentError <= 1 || numerics_.fixedStep;
    isHop_ = false;
    end_ = end;
    endValues_.assign(trial.end.begin(), trial.end.end());
    endValues_[machines_.dynamics().timePlace()] = end;
    if (role_ != Role::Tangent && !phase_.fences.empty()) {
        const double exit = watch_.firstExit(phase_, end, [this](double time) { return valuesAt(time); }).value_or(end);
        // The stages of a step that reaches far beyond a pulse may all have missed it.
        if (const double needed = exit - phase_.time; machines_.dynamics().hasTails() && !numerics_.fixedStep &&
                                                      needed < 0.9 * length_ && needed > 1e-12 * std::abs(exit)) {
            shortened_ = 1.001 * needed;
            return;
        }
        cutAt(exit);
        // Between edges the error may be 0, and a step that went on growing would lose the digits of its first part.
        nextStep_ = numerics_.fixedStep.value_or(std::min(nextStep_, std::max(6 * (end_ - phase_.time), length_ / 2)));
    }
    isPlanned_ = true;
}

void Trajectory::shorten(double factor, bool wasFinite) {
    if (!wasFinite && hopOverEdge()) {
        return;
    }
    // A step of a few units in the time's last place would be rounded back to the same length for ever.
    if (length_ * factor <= 4e-15 * std::abs(phase_.time) + 1e-200 || (numerics_.fixedStep && phase_.fences.empty())) {
        fail();
    }
    shortened_ = length_ * factor;
}

/// A locked formula may have no value beyond its edge, as in sqrt(abs(x)), so that steps only creep up to it. Over the
/// last sliver, Euler's method is exact enough.
bool Trajectory::hopOverEdge() {
    if (role_ == Role::Tangent || phase_.fences.empty() || length_ > 1e-12 * std::abs(phase_.time) + 1e-18) {
        return false;
    }
    Phase beyond = phase_;
    beyond.time = std::min(phase_.time + 4 * length_, limit_);
    const std::span<const double> rates = machines_[Task::Rates].evaluate(phase_.values, phase_.settings);
    for (std::size_t i = 0; i < rates.size(); ++i) {
        if (!std::isfinite(rates[i])) {
            fail();
        }
        beyond.values[i] += (beyond.time - phase_.time) * rates[i];
    }
    if (!watch_.relock(beyond)) {
        return false;
    }
    end_ = beyond.time;
    endValues_ = std::move(beyond.values);
    nextStep_ = numerics_.fixedStep.value_or(1000 * length_);
    isPlanned_ = isHop_ = suitsTangent_ = true;
    return true;
}

void Trajectory::fail() {
    restart(limit_);
    throw RunError(
        failureAt(machines_.dynamics(), phase_, machines_[Task::Rates].evaluate(phase_.values, phase_.settings)));
}

std::span<const double> Trajectory::valuesAt(double time) {
    if (time <= phase_.time) {
        return phase_.values;
    }
    return time >= end_ || isHop_ ? endValues_ : maker_.within(method(), phase_, length_, time - phase_.time);
}

void Trajectory::cutAt(double time) {
    if (time < end_) {
        const std::span<const double> values = valuesAt(time);
        between_.assign(values.begin(), values.end());
        endValues_.swap(between_);
        endValues_[machines_.dynamics().timePlace()] = end_ = time;
    }
}

void Trajectory::replaceTangent(const Phase& source) {
    const auto first = static_cast<std::ptrdiff_t>(machines_.dynamics().values());
    std::copy(source.values.begin() + first, source.values.end(), endValues_.begin() + first);
    phase_.doublings = source.doublings;
}

void Trajectory::take() {
    const double taken = end_ - std::exchange(phase_.time, end_);
    phase_.stalls = taken < 1e-13 * std::abs(end_) ? phase_.stalls + 1 : 0;
    phase_.values.swap(endValues_);
    phase_.step = nextStep_;
    restart(limit_);
    if (role_ != Role::Tangent && !phase_.fences.empty()) {
        watch_.cross(phase_);
    }
    if (role_ == Role::Main && numerics_.method == Method::DormandPrince && !numerics_.fixedStep) {
        reviewStiffness(machines_, phase_, length_);
    }
    if (role_ == Role::Tangent) {
        phase_.rescaleTangent(machines_.dynamics());
    }
}

std::span<const double> Trajectory::goTo(double time) {
    while (phase_.time < std::min(time, limit_)) {
        plan();
        if (end_ > time) {
            return valuesAt(time);
        }
        take();
    }
    return phase_.values;
}

} // namespace chaophone::equations
