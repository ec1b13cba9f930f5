#pragma once

#include "libaudio/sink/PulseConnection.h"

#include <QIODevice>

#include <string>

namespace chaophone {

/// Plays floats through PulseAudio or PipeWire, over a connection and a thread of its own, so that no call waits for
/// the server. Qt's sink does wait: for ever on 6.4 if the server dies within a write, and from 6.6 whenever it stops.
///
/// Its thread reads `source`. The owner locks the sink before it touches the source or asks anything.
class PulseSink {
public:
    struct Format {
        int sampleRate;
        std::size_t channels;
        double queuedSeconds;
    };

    /// With no `device`, or one that is not there, it follows the system's default output.
    PulseSink(QIODevice& source, const Format& format, std::string device);
    ~PulseSink();
    PulseSink(const PulseSink&) = delete;
    PulseSink& operator=(const PulseSink&) = delete;

    void lock() { pa_threaded_mainloop_lock(loop_.get()); }
    void unlock() { pa_threaded_mainloop_unlock(loop_.get()); }

    [[nodiscard]] bool hasOpened() const { return hasOpened_; }
    [[nodiscard]] bool hasFailed() const { return hasFailed_; }
    [[nodiscard]] double secondsHeard() const;

private:
    void followConnection();
    void startStream();
    void followStream();
    void feed(std::size_t bytes);

    QIODevice& source_;
    pa_sample_spec format_;
    std::uint32_t queuedBytes_;
    std::string device_;
    std::uint64_t bytesWritten_ = 0;
    bool hasOpened_ = false;
    bool hasFailed_ = false;
    PulsePointer<pa_threaded_mainloop> loop_{pa_threaded_mainloop_new()};
    PulsePointer<pa_context> context_{pa_context_new(pa_threaded_mainloop_get_api(loop_.get()), "Chaophone")};
    PulsePointer<pa_stream> stream_;
};

} // namespace chaophone
