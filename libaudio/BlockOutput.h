#pragma once

#include <span>

namespace chaophone {

/// Where sound that is made as it is played goes, a few milliseconds at a time. One thread at a time.
class BlockOutput {
public:
    static constexpr int sampleRate = 48000;

    virtual ~BlockOutput() = default;

    /// Waits until there is room for so many samples. False once the device is lost.
    virtual bool waitForRoom(std::size_t samples) = 0;
    virtual void write(std::span<const float> samples) = 0;
    /// How often it has run dry since the last call.
    virtual int takeDropouts() = 0;
};

} // namespace chaophone
