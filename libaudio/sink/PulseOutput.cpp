#include "libaudio/sink/PulseOutput.h"

#include "libaudio/sink/PulseConnection.h"

#include <algorithm>
#include <utility>

namespace chaophone {

namespace {

constexpr std::uint32_t bytesInMillisecond = BlockOutput::sampleRate / 1000 * sizeof(float);
constexpr std::uint32_t firstQueue = 27 * bytesInMillisecond;
constexpr std::uint32_t longestQueue = 80 * bytesInMillisecond;

class PulseOutput final : public BlockOutput {
public:
    bool connect(const std::string& device) {
        return server_.open() && ((!device.empty() && startStream(device.c_str())) || startStream(nullptr));
    }

    bool waitForRoom(std::size_t samples) override {
        // So that the server is heard even while there is room.
        server_.serveWithoutWaiting();
        return waitUntil([&] { return pa_stream_writable_size(stream_.get()) >= samples * sizeof(float); });
    }

    void write(std::span<const float> samples) override {
        pa_stream_write(stream_.get(), samples.data(), samples.size_bytes(), nullptr, 0, PA_SEEK_RELATIVE);
    }

    int takeDropouts() override { return std::exchange(dropouts_, 0); }

private:
    static pa_buffer_attr queueOf(std::uint32_t bytes) {
        constexpr std::uint32_t unset = UINT32_MAX;
        return {
            .maxlength = unset, .tlength = bytes, .prebuf = unset, .minreq = 2 * bytesInMillisecond, .fragsize = unset};
    }

    static void noteDropout(pa_stream* stream, void* output) {
        auto& self = *static_cast<PulseOutput*>(output);
        ++self.dropouts_;
        self.queue_ = std::min(self.queue_ * 3 / 2, longestQueue);
        const pa_buffer_attr longer = queueOf(self.queue_);
        const PulsePointer<pa_operation> request(pa_stream_set_buffer_attr(stream, &longer, nullptr, nullptr));
    }

    bool startStream(const char* device) {
        const pa_sample_spec format{PA_SAMPLE_FLOAT32NE, sampleRate, 1};
        const pa_buffer_attr queue = queueOf(queue_);
        stream_.reset(pa_stream_new(server_.context(), "Instrument", &format, nullptr));
        if (!stream_) {
            return false;
        }
        pa_stream_set_underflow_callback(stream_.get(), noteDropout, this);
        return pa_stream_connect_playback(stream_.get(), device, &queue, PA_STREAM_ADJUST_LATENCY, nullptr, nullptr) ==
                   0 &&
               waitUntil([this] { return pa_stream_get_state(stream_.get()) == PA_STREAM_READY; });
    }

    template <class Condition>
    bool waitUntil(Condition holds) {
        const auto hasEnded = [this] { return !PA_STREAM_IS_GOOD(pa_stream_get_state(stream_.get())); };
        return server_.waitUntil([&] { return hasEnded() || holds(); }) && !hasEnded();
    }

    PulseConnection server_;
    PulsePointer<pa_stream> stream_;
    std::uint32_t queue_ = firstQueue;
    int dropouts_ = 0;
};

} // namespace

std::unique_ptr<BlockOutput> openPulseOutput(const std::string& device) {
    auto output = std::make_unique<PulseOutput>();
    return output->connect(device) ? std::move(output) : nullptr;
}

} // namespace chaophone
