#include "libaudio/sink/PulseSink.h"

#include <algorithm>
#include <utility>

namespace chaophone {

PulseSink::PulseSink(QIODevice& source, const Format& format, std::string device)
    : source_(source),
      format_{PA_SAMPLE_FLOAT32NE, static_cast<std::uint32_t>(format.sampleRate),
              static_cast<std::uint8_t>(format.channels)},
      queuedBytes_(
          static_cast<std::uint32_t>(pa_usec_to_bytes(static_cast<pa_usec_t>(1e6 * format.queuedSeconds), &format_))),
      device_(std::move(device)) {
    pa_context_set_state_callback(
        context_.get(), [](pa_context* /*context*/, void* sink) { static_cast<PulseSink*>(sink)->followConnection(); },
        this);
    if (pa_context_connect(context_.get(), nullptr, PA_CONTEXT_NOFLAGS, nullptr) < 0 ||
        pa_threaded_mainloop_start(loop_.get()) < 0) {
        hasFailed_ = true;
    }
}

PulseSink::~PulseSink() {
    pa_threaded_mainloop_stop(loop_.get());
    // Closing the connection reports to the callbacks, which must find the stream still there.
    pa_context_disconnect(context_.get());
}

void PulseSink::followConnection() {
    const pa_context_state_t state = pa_context_get_state(context_.get());
    if (state == PA_CONTEXT_READY) {
        startStream();
    } else if (!PA_CONTEXT_IS_GOOD(state)) {
        hasFailed_ = true;
    }
}

void PulseSink::startStream() {
    stream_.reset(pa_stream_new(context_.get(), "Note", &format_, nullptr));
    if (!stream_) {
        hasFailed_ = true;
        return;
    }
    pa_stream_set_state_callback(
        stream_.get(), [](pa_stream* /*stream*/, void* sink) { static_cast<PulseSink*>(sink)->followStream(); }, this);
    pa_stream_set_write_callback(
        stream_.get(),
        [](pa_stream* /*stream*/, std::size_t bytes, void* sink) { static_cast<PulseSink*>(sink)->feed(bytes); }, this);

    constexpr std::uint32_t unset = UINT32_MAX;
    const pa_buffer_attr queue{
        .maxlength = unset, .tlength = queuedBytes_, .prebuf = unset, .minreq = unset, .fragsize = unset};
    const auto flags = static_cast<pa_stream_flags_t>(PA_STREAM_ADJUST_LATENCY | PA_STREAM_AUTO_TIMING_UPDATE |
                                                      PA_STREAM_INTERPOLATE_TIMING);
    if (pa_stream_connect_playback(stream_.get(), device_.empty() ? nullptr : device_.c_str(), &queue, flags, nullptr,
                                   nullptr) < 0) {
        hasFailed_ = true;
    }
}

void PulseSink::followStream() {
    const pa_stream_state_t state = pa_stream_get_state(stream_.get());
    if (state == PA_STREAM_READY) {
        hasOpened_ = true;
    } else if (state == PA_STREAM_FAILED && !hasOpened_ && !std::exchange(device_, {}).empty()) {
        startStream();
    } else if (!PA_STREAM_IS_GOOD(state)) {
        hasFailed_ = true;
    }
}

void PulseSink::feed(std::size_t bytes) {
    while (bytes > 0) {
        void* room = nullptr;
        std::size_t size = bytes;
        if (pa_stream_begin_write(stream_.get(), &room, &size) < 0) {
            return;
        }
        const qint64 filled = source_.read(static_cast<char*>(room), static_cast<qint64>(std::min(size, bytes)));
        if (filled <= 0) {
            pa_stream_cancel_write(stream_.get());
            return;
        }
        pa_stream_write(stream_.get(), room, static_cast<std::size_t>(filled), nullptr, 0, PA_SEEK_RELATIVE);
        bytes -= static_cast<std::size_t>(filled);
        bytesWritten_ += static_cast<std::uint64_t>(filled);
    }
}

double PulseSink::secondsHeard() const {
    pa_usec_t time = 0;
    if (!hasOpened_ || pa_stream_get_time(stream_.get(), &time) < 0) {
        return 0;
    }
    // The time is extrapolated, and would run on while the server stands still.
    return static_cast<double>(std::min(time, pa_bytes_to_usec(bytesWritten_, &format_))) * 1e-6;
}

} // namespace chaophone
