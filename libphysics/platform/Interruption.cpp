#include "libphysics/platform/Process.h"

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
#ifdef SIGBREAK
    std::signal(SIGBREAK, onInterrupt);
#else
    // nohup has it ignored, and so it must stay.
    if (std::signal(SIGHUP, onInterrupt) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
#endif
}

} // namespace chaophone
