#include "libphysics/platform/Process.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>

namespace chaophone {
namespace {

std::atomic_flag& signalled() {
    static constinit std::atomic_flag flag;
    return flag;
}

void onInterrupt(int signal) {
    std::signal(signal, SIG_DFL);
    signalled().test_and_set();
}

} // namespace

Interruption::Interruption()
    : watcher_([this](const std::stop_token& quit) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any sleep;
          while (!quit.stop_requested()) {
              if (sleep.wait_for(lock, quit, std::chrono::milliseconds(20), [] { return signalled().test(); })) {
                  source_.request_stop();
                  return;
              }
          }
      }) {
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
    // nohup has it ignored, and so it must stay.
    if (std::signal(SIGHUP, onInterrupt) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
}

void prepareStreams() {
    // The next file to be opened would take the number of a closed stream, and get what is printed.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
    std::signal(SIGXFSZ, SIG_IGN);
}

bool isStandardErrorATerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool hasAlsaSequencer() {
    return access("/dev/snd/seq", F_OK) == 0;
}

} // namespace chaophone
