#include "app/lab/explore/Exponents.h"

#include "libanalysis/Tangents.h"
#include "libphysics/system/Channels.h"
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

/// Tangents part by a factor of a few hundred in so many steps, which costs the weakest of them few digits.
constexpr double stepsBetweenQr = 64;

Runner runWithTangent(const Origin& origin, const Watch& watch) {
    origin.experiment.descriptor().require(Companion::Tangent);
    return runFrom(origin, channelsOf(origin.experiment, channels::logGrowth), watch.stop);
}

/// A full set of tangents, kept orthonormal.
class TangentFrame {
public:
    TangentFrame(Runner first, const Watch& watch) {
        const Tangent leading = first.tangent();
        const SavedRun start = first.saved();
        copies_.push_back(std::move(first));
        // Directions such as the axes can lie within the energy surface, and would wait for rounding to take them out
        // of it.
        std::mt19937 random;
        const auto rates = leading.atStep.begin() + std::ssize(leading.atStep) / 2;
        const double ofPositions =
            std::sqrt(std::inner_product(leading.atStep.begin(), rates, leading.atStep.begin(), 0.0));
        const double ofRates = std::sqrt(std::inner_product(rates, leading.atStep.end(), rates, 0.0));
        while (copies_.size() < leading.atStep.size()) {
            std::vector<double> direction(leading.atStep.size());
            for (std::size_t i = 0; i < direction.size(); ++i) {
                direction[i] = (0x1p-32 * static_cast<double>(random()) - 0.5) *
                               (2 * i < direction.size() ? ofPositions : ofRates);
            }
            copies_.emplace_back(start, watch.stop).setTangent(direction);
        }
        growth_.resize(copies_.size());
        renormaliseAt(start.time);
    }

    [[nodiscard]] double time() const { return copies_.front().time(); }
    [[nodiscard]] const std::vector<double>& growth() const { return growth_; }

    void stepTowards(double end) {
        renormaliseAt(std::min(time() + stepsBetweenQr * copies_.front().simulation().stepSize(), end));
    }

private:
    void renormaliseAt(double time) {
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
    }

    std::vector<Runner> copies_;
    std::vector<double> growth_;
};

} // namespace

ExponentRun measureExponent(const Origin& origin, Period period, const Watch& watch) {
    const Experiment& experiment = origin.experiment;
    Runner runner = runWithTangent(origin, watch);
    runUpTo(runner, period, watch);

    const std::vector<Channel> growth = channelsOf(experiment, channels::logGrowth);
    std::vector<Growth> samples;
    for (std::size_t i = 0; i <= historyLength; ++i) {
        const double time = period.at(i, historyLength);
        samples.push_back({time, runner.sample(time, growth).front()});
        watch.report(time / period.end);
    }
    watch.tell(runner.simulation().notices());
    const ExponentReport report = estimateExponent(samples);
    const double errorAtEnd = runner.sample(period.end, channelsOf(experiment, channels::energyError)).front();
    return {report,
            verdictOf(report.largest, period.end - period.from,
                      experiment.system().modeFrequencies(experiment.parameters())),
            std::max(runner.simulation().largestEnergyError(), std::abs(errorAtEnd))};
}

std::vector<ExponentReport> measureSpectrum(const Origin& origin, Period period, const Watch& watch) {
    TangentFrame frame(runWithTangent(origin, watch), watch);
    std::vector<std::vector<Growth>> samples(frame.growth().size());
    for (std::size_t i = 0; i <= historyLength; ++i) {
        for (const double time = period.at(i, historyLength); frame.time() < time;) {
            frame.stepTowards(time);
            watch.report(frame.time() / period.end);
        }
        for (std::size_t tangent = 0; tangent < samples.size(); ++tangent) {
            samples[tangent].push_back({frame.time(), frame.growth()[tangent]});
        }
    }
    std::vector<ExponentReport> spectrum(samples.size());
    std::ranges::transform(samples, spectrum.begin(), estimateExponent);
    std::ranges::stable_sort(spectrum, std::greater{},
                             [](const ExponentReport& report) { return report.largest.value; });
    return spectrum;
}

std::vector<Point> followAlignment(const Origin& origin, Period period, const Watch& watch) {
    Runner runner = runWithTangent(origin, watch);
    Runner twin = withOtherTangent(runner, watch.stop);
    std::vector<Point> history;
    for (std::size_t i = 1; i <= historyLength; ++i) {
        const double time = period.at(i, historyLength);
        runner.goTo(time);
        twin.goTo(time);
        history.push_back({time, alignmentIndex(runner.tangent(), twin.tangent())});
        watch.report(time / period.end);
    }
    return history;
}

} // namespace chaophone
