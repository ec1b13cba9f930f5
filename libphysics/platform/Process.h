#pragma once

#include <stop_token>
#include <thread>

namespace chaophone {

/// Turns Ctrl-C, a request to terminate or a closed terminal into a stop request, so that work can unwind and remove
/// its unfinished file. A second signal ends the program at once. Make one, on the main thread.
class Interruption {
public:
    Interruption();

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread watcher_; ///< A stop request takes locks, which a signal's handler must not.
};

/// Call it before any file is opened. A closed standard stream or a limit on file size then shows as a failed write.
void prepareStreams();

bool isStandardErrorATerminal();

/// Whether the kernel offers MIDI ports through ALSA.
bool hasAlsaSequencer();

} // namespace chaophone
