#include "libanalysis/Exponents.h"

#include "libanalysis/Tangents.h"
#include "libphysics/run/Forecast.h"
#include "libphysics/system/Channels.h"
#include "libphysics/text/NumberFormat.h"
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <random>
#include <stop_token>
#include <utility>
#include <vector>

namespace chaophone {
namespace {

constexpr std::size_t historyLength = 5 * blockCount;

constexpr std::size_t mostInFrame = std::size_t{1} << 24U;

constexpr double mostStepsBetweenQr = 64;
/// Between two decompositions the tangents may part by e to this power, which costs the weakest of them few digits.
constexpr double mostParting = 5;

Runner runWithTangent(const Origin& origin, const JobControl& job) {
    origin.experiment.descriptor().require(Companion::Tangent);
    return runFrom(origin, channelsOf(origin.experiment, &Roles::logGrowth), job.stop);
}

/// Tangents that are kept orthonormal.
class TangentFrame {
public:
    TangentFrame(Runner first, std::size_t count, bool isSharp, const JobControl& job) {
        const Tangent leading = first.tangent();
        isSetBetweenSteps_ = leading.isSetBetweenSteps;
        const SavedRun start = first.saved();
        copies_.push_back(std::move(first));
        // Directions such as the axes can lie within the energy surface, and would wait for rounding to take them out
        // of it.
        std::mt19937 random;
        const auto rates = leading.atStep.begin() + std::ssize(leading.atStep) / 2;
        const double ofPositions =
            std::sqrt(std::inner_product(leading.atStep.begin(), rates, leading.atStep.begin(), 0.0));
        const double ofRates = std::sqrt(std::inner_product(rates, leading.atStep.end(), rates, 0.0));
        while (copies_.size() < count) {
            std::vector<double> direction(leading.atStep.size());
            for (std::size_t i = 0; i < direction.size(); ++i) {
                direction[i] = (0x1p-32 * static_cast<double>(random()) - 0.5) *
                               (2 * i < direction.size() ? ofPositions : ofRates);
            }
            copies_.emplace_back(start, job.stop).setTangent(direction);
        }
        if (isSharp) {
            std::ranges::for_each(copies_, &Runner::sharpenTangent);
        }
        growth_.resize(copies_.size());
        renormaliseAt(start.time);
    }

    [[nodiscard]] double time() const { return copies_.front().time(); }
    [[nodiscard]] const std::vector<double>& growth() const { return growth_; }

    [[nodiscard]] double logVolume() const { return logVolume_; }

    [[nodiscard]] Health health() const {
        Health health = copies_.front().health();
        health.companions.lostTangent =
            std::ranges::any_of(growth_, [](double growth) { return !std::isfinite(growth); });
        return health;
    }

    void stepTowards(double end) {
        const double from = time();
        const double step = copies_.front().simulation().stepSize();
        // A stiff motion can part its tangents by any factor within one step.
        const double least = isSetBetweenSteps_ ? 1e-9 * step + 1e-14 * from : step;
        const double parting =
            renormaliseAt(std::min(from + std::clamp(stride_, least, std::max(mostStepsBetweenQr * step, least)), end));
        const double taken = time() - from;
        stride_ = std::min(2 * std::max(stride_, taken), parting > 0 ? taken * mostParting / parting : HUGE_VAL);
    }

private:
    /// Gives the logarithm of the factor by which they had parted.
    double renormaliseAt(double time) {
        std::vector<Tangent> tangents;
        for (Runner& copy : copies_) {
            copy.goTo(time);
            tangents.push_back(copy.tangent());
        }
        const std::vector<double> logLengths = orthonormalise(tangents);
        for (std::size_t i = 0; i < copies_.size(); ++i) {
            growth_[i] += logLengths[i];
            copies_[i].setTangent(tangents[i].atStep);
        }
        logVolume_ = tangents.front().logVolume;
        // Without the weakest, the others' parting says nothing of how fast they all grow or shrink.
        const bool isWhole = copies_.size() == tangents.front().atStep.size();
        const auto [least, most] = std::ranges::minmax(logLengths);
        return isWhole ? most - least : std::max(most, 0.0) - std::min(least, 0.0);
    }

    std::vector<Runner> copies_;
    std::vector<double> growth_;
    double logVolume_ = noValue;
    bool isSetBetweenSteps_ = false;
    double stride_ = 0; ///< Seconds to the next decomposition.
};

bool missesItsSum(const SpectrumRun& spectrum, Period period) {
    double size = 1 / (period.end - period.from);
    for (const ExponentReport& report : spectrum.exponents) {
        size += std::abs(report.largest.value);
    }
    return std::abs(spectrum.sum - spectrum.expectedSum) > 0.01 * size;
}

SpectrumRun followFrame(const Origin& origin, Period period, std::optional<std::size_t> count, bool isSharp,
                        const JobControl& job) {
    Runner first = runWithTangent(origin, job);
    const std::size_t all = first.tangent().atStep.size();
    if (count > all) {
        throw InputError(TR("lab", "This system has only %1 exponents."), {std::to_string(all)});
    }
    const std::size_t wanted = count.value_or(all);
    if (wanted * all > mostInFrame) {
        throw InputError(TR("lab", "%1 exponents of %2 variables would take too much memory. The most here is %3."),
                         {std::to_string(wanted), std::to_string(all), std::to_string(mostInFrame / all)});
    }
    forecast(first, period.end, static_cast<double>(wanted), job);
    TangentFrame frame(std::move(first), wanted, isSharp, job);
    std::vector<std::vector<Growth>> samples(frame.growth().size());
    double volumeBefore = noValue;
    for (std::size_t i = 0; i <= historyLength; ++i) {
        for (const double time = period.at(i, historyLength); frame.time() < time;) {
            frame.stepTowards(time);
            job.report(frame.time() / period.end);
        }
        for (std::size_t tangent = 0; tangent < samples.size(); ++tangent) {
            samples[tangent].push_back({frame.time(), frame.growth()[tangent]});
        }
        volumeBefore = i == 0 ? frame.logVolume() : volumeBefore;
    }

    SpectrumRun spectrum{.health = frame.health(), .isWhole = wanted == all};
    if (spectrum.isWhole) {
        spectrum.expectedSum = (frame.logVolume() - volumeBefore) / (period.end - period.from);
    }
    std::ranges::transform(samples, std::back_inserter(spectrum.exponents), estimateExponent);
    if (!spectrum.health.companions.lostTangent) {
        std::ranges::stable_sort(spectrum.exponents, std::greater{},
                                 [](const ExponentReport& report) { return report.largest.value; });
    }
    for (const ExponentReport& report : spectrum.exponents) {
        spectrum.sum += report.largest.value;
        spectrum.positiveSum += report.largest.value < 0 ? 0 : report.largest.value;
    }
    if (missesItsSum(spectrum, period)) {
        spectrum.health.remarks.push_back(
            {TR("lab", "The exponents sum to %1, but the equations require %2, so they are not to be trusted. Set a "
                       "shorter step or a lower tolerance."),
             {formatQuantity(spectrum.sum, "1/s"), formatQuantity(spectrum.expectedSum, "1/s")}});
    }
    return spectrum;
}

} // namespace

Verdict verdictFor(const Experiment& experiment, Estimate exponent, double seconds, const Health& health) {
    const System& system = experiment.system();
    const std::vector<double> modes = system.modeFrequencies(experiment.parameters());
    if (experiment.descriptor().sourceText.empty()) {
        return verdictOf(exponent, seconds, modes, health.energyError);
    }
    const bool shrinks = exponent.value < -4 * exponent.standardError && exponent.value * seconds < -10;
    if (health.companions.tangentVanished || (shrinks && health.energyError <= mostErrorForVerdict)) {
        return Verdict::Regular;
    }
    // To verdictOf(), a single mode means that there can be no chaos.
    std::vector scales{system.fundamental(experiment.parameters()).value_or(1)};
    if (system.canBeChaotic(experiment.parameters())) {
        scales.push_back(std::max(scales.front(), modes.empty() ? 0 : modes.back()));
    }
    return verdictOf(exponent, seconds, scales, health.energyError);
}

ExponentRun measureExponent(const Origin& origin, Period period, const JobControl& job) {
    const Experiment& experiment = origin.experiment;
    Runner runner = runWithTangent(origin, job);
    forecast(runner, period.end, 1, job);
    runUpTo(runner, period, job);

    const std::vector<Channel> growth = channelsOf(experiment, &Roles::logGrowth);
    std::vector<Growth> samples;
    for (std::size_t i = 0; i <= historyLength; ++i) {
        const double time = period.at(i, historyLength);
        samples.push_back({time, runner.sample(time, growth).front()});
        job.report(time / period.end);
    }
    const ExponentReport report = estimateExponent(samples);
    Health health = runner.health();
    health.allowFor(runner.sample(period.end, &Roles::energyError));
    health.companions.lostTangent = !std::isfinite(report.largest.value);
    return {report, verdictFor(experiment, report.largest, period.end - period.from, health), health};
}

SpectrumRun measureSpectrum(const Origin& origin, Period period, const JobControl& job,
                            std::optional<std::size_t> count) {
    const SpectrumRun spectrum = followFrame(origin, period, count, false, job);
    // Very unequal masses make the weakest tangents so sensitive that the tolerance is too loose for them.
    return missesItsSum(spectrum, period) && spectrum.health.energyError <= spectrum.health.allowedError
               ? followFrame(origin, period, count, true, job)
               : spectrum;
}

std::vector<Point> followAlignment(const Origin& origin, Period period, const JobControl& job) {
    Runner runner = runWithTangent(origin, job);
    Runner twin = withOtherTangent(runner, job.stop);
    std::vector<Point> history;
    for (std::size_t i = 1; i <= historyLength; ++i) {
        const double time = period.at(i, historyLength);
        runner.goTo(time);
        twin.goTo(time);
        history.push_back({time, alignmentIndex(runner.tangent(), twin.tangent())});
        job.report(time / period.end);
    }
    return history;
}

} // namespace chaophone
