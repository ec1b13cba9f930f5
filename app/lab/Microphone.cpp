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
      atRest_(Runner(runner.experiment()).sample(0, ears_).front()),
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
/// that has blown up is silent.
std::vector<float> Microphone::samplesOf(std::size_t ear) const {
    std::vector<float> samples(rowsInBlock());
    for (std::size_t row = 0; row < samples.size(); ++row) {
        const double value = block_[row * ears_.size() + ear];
        samples[row] = std::isnan(value) ? 0 : static_cast<float>(value - atRest_);
    }
    return samples;
}

void Microphone::passOnBlock() {
    for (std::size_t ear = 0; ear < ears_.size(); ++ear) {
        if (lastBlockAtThisStride_) {
            resamplers_[ear].pushAndHalve(samplesOf(ear), outputOf(ear));
        } else {
            resamplers_[ear].push(samplesOf(ear), outputOf(ear));
        }
    }
    block_.clear();
    stride_ *= lastBlockAtThisStride_ ? 2 : 1;
    lastBlockAtThisStride_ = followsSteps_ && wantedInterval() > 1.999 * static_cast<double>(stride_) * firstInterval_;
}

void Microphone::finish() {
    for (std::size_t ear = 0; ear < ears_.size(); ++ear) {
        resamplers_[ear].push(samplesOf(ear), outputOf(ear));
        resamplers_[ear].finish(outputOf(ear));
    }
}

} // namespace chaophone
