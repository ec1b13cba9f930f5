#include "app/lab/Microphone.h"
#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace chaophone {
namespace {

// libsoxr never returns from a change of rate far beyond these.
constexpr double mostUpsampling = 256;
constexpr double mostDownsampling = 1e6;

} // namespace

Microphone::Microphone(Runner& runner, std::vector<Channel> ears, double speedup, Sound& sound,
                       std::optional<double> fixedInterval)
    : runner_(runner),
      ears_(std::move(ears)),
      rates_(runner.experiment().descriptor(), ears_),
      level_(Runner(runner.experiment()).sample(0, ears_).front()),
      holdsEnds_(runner.experiment().descriptor().highPassed),
      outputInterval_(speedup / sound.sampleRate),
      followsSteps_(!fixedInterval),
      firstInterval_(fixedInterval ? *fixedInterval : wantedInterval()),
      sound_(sound) {
    if (firstInterval_ * mostDownsampling < outputInterval_) {
        throw RunError(
            TR("lab", "Each sample of the sound would take over a million steps. Lower the energy or the pitch."));
    }
    while (resamplers_.size() < ears_.size()) {
        resamplers_.emplace_back(speedup / firstInterval_, sound.sampleRate);
    }
}

double Microphone::wantedInterval() const {
    return std::min(runner_.simulation().signalInterval(outputInterval_), mostUpsampling * outputInterval_);
}

void Microphone::recordUntil(double time) {
    const auto nextTime = [this] { return static_cast<double>(next_) * firstInterval_; };
    while (nextTime() <= time) {
        times_.clear();
        const std::size_t filled = rowsInBlock();
        for (; nextTime() <= time && filled + times_.size() < blockSize; next_ += stride_) {
            times_.push_back(nextTime());
        }
        runner_.record(times_, ears_, block_);
        for (std::size_t i = 0; i < times_.size() && !rates_.empty(); ++i) {
            rates_.convert(times_[i], std::span(block_).subspan((filled + i) * ears_.size(), ears_.size()));
        }
        if (rowsInBlock() == blockSize) {
            passOnBlock();
        }
    }
}

/// Less the signal's value at rest: a bob's height swings by far less than floats could show beside its depth. A ghost
/// that has been dropped is silent.
std::vector<float> Microphone::samplesOf(std::size_t ear) const {
    std::vector<float> samples(rowsInBlock());
    for (std::size_t row = 0; row < samples.size(); ++row) {
        const double value = block_[row * ears_.size() + ear];
        samples[row] = std::isnan(value) ? 0 : static_cast<float>(value - level_);
    }
    return samples;
}

/// A whirling arm's rate is far larger than its tone, and the resampler would ring with a leap to it from rest.
void Microphone::takeOpeningLevel() {
    if (!std::exchange(hasBegun_, true) && holdsEnds_ && rowsInBlock() > 1) {
        // A mean rate has no value yet in the first row.
        level_ = block_[rates_.empty() ? 0 : ears_.size()];
        block_.front() = level_;
    }
}

void Microphone::measure(std::span<const float> samples) {
    const auto stride = static_cast<double>(stride_);
    const double sinceRinging =
        (static_cast<double>(next_) - ringingSamples * outputInterval_ / firstInterval_) / stride;
    inputSpread_.add(
        samples.last(static_cast<std::size_t>(std::clamp(sinceRinging, 0.0, static_cast<double>(samples.size())))),
        stride);
}

void Microphone::passOnBlock() {
    takeOpeningLevel();
    for (std::size_t ear = 0; ear < ears_.size(); ++ear) {
        const std::vector<float> samples = samplesOf(ear);
        if (ear == 0) {
            measure(samples);
        }
        if (lastBlockAtThisStride_) {
            resamplers_[ear].pushAndHalve(samples, outputOf(ear));
        } else {
            resamplers_[ear].push(samples, outputOf(ear));
        }
        lastSamples_[ear] = samples.back();
    }
    block_.clear();
    stride_ *= lastBlockAtThisStride_ ? 2 : 1;
    lastBlockAtThisStride_ = followsSteps_ && wantedInterval() > 1.999 * static_cast<double>(stride_) * firstInterval_;
}

void Microphone::finish() {
    if (!block_.empty()) {
        lastBlockAtThisStride_ = false;
        passOnBlock();
    }
    const double held =
        holdsEnds_ ? ringingSamples * outputInterval_ / (firstInterval_ * static_cast<double>(stride_)) : 0;
    for (std::size_t ear = 0; ear < ears_.size(); ++ear) {
        const std::vector<float> last(blockSize, lastSamples_[ear]);
        for (std::size_t pushed = 0; static_cast<double>(pushed) < held; pushed += blockSize) {
            resamplers_[ear].push(last, outputOf(ear));
        }
        resamplers_[ear].finish(outputOf(ear));
    }
}

} // namespace chaophone
