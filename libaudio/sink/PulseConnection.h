#pragma once

#include <pulse/pulseaudio.h>

#include <chrono>
#include <memory>

namespace chaophone {

struct PulseRelease {
    void operator()(pa_mainloop* loop) const { pa_mainloop_free(loop); }
    void operator()(pa_threaded_mainloop* loop) const { pa_threaded_mainloop_free(loop); }
    void operator()(pa_operation* request) const { pa_operation_unref(request); }
    void operator()(pa_stream* stream) const { pa_stream_unref(stream); }
    void operator()(pa_context* context) const {
        pa_context_disconnect(context);
        pa_context_unref(context);
    }
};

template <class Object>
using PulsePointer = std::unique_ptr<Object, PulseRelease>;

/// A connection to PulseAudio or PipeWire that is served only while its owner waits on it. One thread at a time.
class PulseConnection {
public:
    bool open() {
        return pa_context_connect(context(), nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr) == 0 &&
               waitUntil([this] { return pa_context_get_state(context()) == PA_CONTEXT_READY; });
    }

    [[nodiscard]] pa_context* context() const { return context_.get(); }

    void serveWithoutWaiting() { pa_mainloop_iterate(loop_.get(), 0, nullptr); }

    /// False if the connection fails first, or after two seconds.
    template <class Condition>
    bool waitUntil(Condition holds) {
        const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(2);
        while (PA_CONTEXT_IS_GOOD(pa_context_get_state(context()))) {
            if (holds()) {
                return true;
            }
            if (std::chrono::steady_clock::now() > end || pa_mainloop_prepare(loop_.get(), 50'000) < 0 ||
                pa_mainloop_poll(loop_.get()) < 0 || pa_mainloop_dispatch(loop_.get()) < 0) {
                return false;
            }
        }
        return false;
    }

private:
    PulsePointer<pa_mainloop> loop_{pa_mainloop_new()};
    PulsePointer<pa_context> context_{pa_context_new(pa_mainloop_get_api(loop_.get()), "Chaophone")};
};

} // namespace chaophone
