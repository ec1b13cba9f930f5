#include "libaudio/sink/Voice.h"

#include "libaudio/sink/PulseSink.h"

#include <mutex>

namespace chaophone {
namespace {

/// Played beyond the last sample, so that closing the sink cuts nothing off.
constexpr double tailSeconds = 0.1;

/// How long the playhead waits for a sink that has stopped in mid-note.
constexpr double patienceSeconds = 0.15;

/// A sink that stands still for this long is taken for dead. A wireless one may need a second or two to wake.
constexpr double stallSeconds = 3;

} // namespace

Voice::Voice(const std::shared_ptr<SampleSource>& sound, double fromSeconds, double gain, const QByteArray& device)
    : from_(fromSeconds),
      length_(sound->seconds()),
      stream_(sound, fromSeconds, gain),
      sink_(std::make_unique<PulseSink>(
          stream_, PulseSink::Format{sound->sampleRate(), sound->channels(), NoteStream::sinkSeconds},
          device.toStdString())) {
    clock_.start();
}

Voice::~Voice() = default;

std::unique_lock<PulseSink> Voice::lockStream() {
    return sink_ ? std::unique_lock(*sink_) : std::unique_lock<PulseSink>();
}

void Voice::setGain(double gain) {
    const auto lock = lockStream();
    if (!releasedAt_) {
        stream_.setGain(gain);
    }
}

void Voice::release() {
    const auto lock = lockStream();
    stream_.release();
    releasedAt_ = releasedAt_.value_or(stream_.secondsRead());
}

Voice::Output Voice::followSink() {
    const auto lock = lockStream();
    const double still = secondsOnClock();
    if (const double heard = sink_->hasFailed() ? 0 : sink_->secondsHeard(); heard > heard_) {
        heard_ = heard;
        skippedBeforeStall_ = skipped_;
        clock_.start();
    } else if (sink_->hasFailed() || still > stallSeconds) {
        return sink_->hasOpened() ? Output::Lost : Output::NoDevice;
    } else if (const double missed = skippedBeforeStall_ + still - patienceSeconds - skipped_;
               heard_ > 0 && missed > 0) {
        // If the sink comes back, it joins the playhead.
        const double before = stream_.secondsRead();
        stream_.skipTo(before + missed);
        skipped_ += stream_.secondsRead() - before;
    }
    elapsed_ = heard_ + skipped_;
    return Output::Sounding;
}

void Voice::poll() {
    if (!sink_) {
        elapsed_ = heard_ + skipped_ + secondsOnClock();
        stream_.skipTo(elapsed_);
    } else if (output_ = followSink(); output_ != Output::Sounding) {
        sink_.reset();
        clock_.start();
    }
}

bool Voice::isOver() const {
    if (!sink_) {
        return releasedAt_ || position() >= length_;
    }
    return position() >= length_ + tailSeconds || (releasedAt_ && elapsed_ >= *releasedAt_ + tailSeconds);
}

} // namespace chaophone
