#pragma once

#include "libaudio/sink/NoteStream.h"

#include <QElapsedTimer>

#include <mutex>
#include <optional>

namespace chaophone {

class PulseSink;

/// One playing of a sound, with a sink of its own: a new note then need not wait behind what the old one has queued.
/// Without a working sink it keeps time by the clock. Audio thread only.
class Voice {
public:
    enum class Output { Sounding, NoDevice, Lost };

    /// A device that is not there gives way to the default one.
    Voice(const std::shared_ptr<SampleSource>& sound, double fromSeconds, double gain, const QByteArray& device);
    ~Voice();
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;

    void setGain(double gain);

    /// Fades out; isOver() follows once the fade has been heard.
    void release();

    /// Call it often: it follows the sink, and notices if the device has gone.
    void poll();

    /// The moment of the sound that is being heard, in seconds.
    [[nodiscard]] double position() const { return from_ + elapsed_; }
    [[nodiscard]] Output output() const { return output_; }
    [[nodiscard]] bool isOver() const;

private:
    std::unique_lock<PulseSink> lockStream();
    Output followSink();
    [[nodiscard]] double secondsOnClock() const { return static_cast<double>(clock_.nsecsElapsed()) * 1e-9; }

    double from_;
    double length_;
    NoteStream stream_;
    std::unique_ptr<PulseSink> sink_;
    Output output_ = Output::Sounding;
    double elapsed_ = 0;
    double heard_ = 0;
    double skipped_ = 0; ///< While the sink stood still.
    double skippedBeforeStall_ = 0;
    QElapsedTimer clock_; ///< Since the sink last moved on, or was given up.
    std::optional<double> releasedAt_;
};

} // namespace chaophone
