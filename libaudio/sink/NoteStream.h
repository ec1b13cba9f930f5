#pragma once

#include "libaudio/SampleSource.h"

#include <QIODevice>

#include <memory>

namespace chaophone {

/// What the sink reads: a source as 32-bit floats, then silence for ever. The sink cannot ramp, so every
/// change of gain is smoothed here. One thread at a time; a read neither locks nor allocates.
class NoteStream final : public QIODevice {
public:
    /// What the sink holds: enough to ride out a busy machine.
    static constexpr double sinkSeconds = 0.12;

    NoteStream(std::shared_ptr<SampleSource> sound, double fromSeconds, double gain);

    void setGain(double gain) { targetGain_ = static_cast<float>(gain); }

    /// Fades out for good.
    void release() {
        targetGain_ = 0;
        released_ = true;
    }

    /// Reads on unheard, so that a stream keeps flowing when there is no sink.
    void skipTo(double seconds);

    /// How much the sink has been given, in seconds.
    [[nodiscard]] double secondsRead() const;

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override;

protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::shared_ptr<SampleSource> sound_;
    std::size_t first_;
    std::size_t next_;
    float gain_;
    float targetGain_;
    bool released_ = false;
};

} // namespace chaophone
