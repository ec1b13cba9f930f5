#include "app/lab/instrument/VoiceSignal.h"

#include "app/lab/sound/Note.h"
#include "libphysics/system/Channels.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace chaophone {

namespace {

constexpr std::size_t samplesInSupply = 32;
/// For the whole way of the touch. Each stride is a small leap of the velocities, which must not be heard.
constexpr double secondsOfGlide = 0.3;
constexpr double largestBend = 1.13;
constexpr double mostSamplesForOne = 4096;

double checkedInterval(const Runner& runner, double outputInterval) {
    // No coarser than the output, as the touch may yet raise the energy.
    const double interval = std::min(runner.signalInterval(outputInterval), outputInterval);
    if (!(interval * mostSamplesForOne > outputInterval)) {
        throw RunError(TR("instrument",
                          "Each sample of this key would take thousands of steps. Lower the energy, or play lower."));
    }
    return interval;
}

} // namespace

VoiceSignal::VoiceSignal(const Instrument& instrument, const Experiment& run, double level, int sampleRate,
                         const std::stop_token& stop)
    : touch_(instrument.touch()),
      runner_(runFrom(run, {}, stop)),
      channel_{signalChannel(run)},
      rates_(run.descriptor(), channel_),

      outputInterval_(speedupOf(run) / sampleRate),
      interval_(checkedInterval(runner_, outputInterval_)),
      level_(level),
      wantedLevel_(level),
      levelStride_(samplesInSupply * interval_ / speedupOf(run) / secondsOfGlide),
      riseTime_(riseSeconds * speedupOf(run)),
      times_(samplesInSupply),
      block_(samplesInSupply),
      resampler_(outputInterval_ / interval_, largestBend * outputInterval_ / interval_, [this] { return supply(); }) {}

void VoiceSignal::fill(std::span<float> samples) {
    resampler_.fill(samples);
}

void VoiceSignal::bendTo(double semitones, std::size_t samples) {
    resampler_.glideTo(std::exp2(semitones / 12) * outputInterval_ / interval_, samples);
}

void VoiceSignal::moveTouch() {
    const ParameterSpec* parameter = touch_.parameter();
    if (level_ == wantedLevel_ || parameter == nullptr) {
        return;
    }
    const double before = touch_.valueAt(level_);
    level_ = std::clamp(wantedLevel_, level_ - levelStride_, level_ + levelStride_);
    if (touch_.setsEnergy()) {
        const double factor = touch_.valueAt(level_) / before;
        if (const double energy = runner_.sample(runner_.time(), &Roles::energy); energy > 0) {
            runner_.apply(SetEnergy{energy * factor});
            gain_ /= std::sqrt(factor);
        }
    } else if (parameter->isLive) {
        runner_.apply(SetParameter{parameter->key, touch_.valueAt(level_)});
    }
}

std::span<const float> VoiceSignal::supply() {
    try {
        if (!failure_) {
            const double gainBefore = gain_;
            moveTouch();
            std::ranges::generate(times_, [this] { return static_cast<double>(next_++) * interval_; });
            values_.clear();
            runner_.record(times_, channel_, values_);
            for (std::size_t i = 0; i < samplesInSupply; ++i) {
                if (!rates_.empty()) {
                    rates_.convert(times_[i], std::span(values_).subspan(i, 1));
                }
                centre_ = std::isnan(centre_) ? values_[i] : centre_;
                values_[i] = (values_[i] - centre_) *
                             std::lerp(gainBefore, gain_, static_cast<double>(i + 1) / samplesInSupply) *
                             (times_[i] < riseTime_ ? halfCosine(times_[i] / riseTime_) : 1);
            }
            if (!std::ranges::all_of(values_, [](double value) { return std::abs(value) < 1e18; })) {
                throw RunError(TR("lab", "The signal is too large to be made into a sound."));
            }
            std::ranges::transform(values_, block_.begin(), [](double value) { return static_cast<float>(value); });
            return block_;
        }
    } catch (const RunError& error) {
        failure_ = error.message();
    }
    std::ranges::fill(block_, static_cast<float>(block_.back()));
    return block_;
}

double halfCosine(double share) {
    return 0.5 - 0.5 * std::cos(std::numbers::pi * share);
}

} // namespace chaophone
