#include "libphysics/platform/Threads.h"

#include <pthread.h>
#include <sys/resource.h>

#include <ctime>
#include <thread>

namespace chaophone {

void setPriority(Priority priority) {
    if (priority == Priority::RealTime) {
        const sched_param low{5};
        pthread_setschedparam(pthread_self(), SCHED_RR, &low);
        return;
    }
#ifdef __linux__
    const sched_param none{};
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &none);
    // On Linux this is the calling thread's alone. The idle class would starve beside any busy process.
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + (priority == Priority::Background ? 7 : 0));
#endif
}

std::size_t usableCores() {
#ifdef __linux__
    if (cpu_set_t granted{}; sched_getaffinity(0, sizeof(granted), &granted) == 0) {
        return static_cast<std::size_t>(CPU_COUNT(&granted));
    }
#endif
    return std::thread::hardware_concurrency();
}

double threadSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

} // namespace chaophone
