#include "libphysics/platform/Threads.h"

#include <windows.h>

#include <bit>

namespace chaophone {

void setPriority(Priority priority) {
    SetThreadPriority(GetCurrentThread(), priority == Priority::RealTime     ? THREAD_PRIORITY_TIME_CRITICAL
                                          : priority == Priority::Background ? THREAD_PRIORITY_BELOW_NORMAL
                                                                             : THREAD_PRIORITY_NORMAL);
    // A thread that wakes is otherwise raised for a moment, and pushes another off its core.
    SetThreadPriorityBoost(GetCurrentThread(), priority != Priority::RealTime ? TRUE : FALSE);
}

std::size_t usableCores() {
    DWORD_PTR granted = 0;
    DWORD_PTR all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &granted, &all);
    return granted != all ? static_cast<std::size_t>(std::popcount(granted))
                          : GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

double threadSeconds() {
    // Windows counts a thread's own time in ticks of 16 ms, which is longer than a block of sound.
    LARGE_INTEGER ticks{};
    LARGE_INTEGER perSecond{};
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&perSecond);
    return static_cast<double>(ticks.QuadPart) / static_cast<double>(perSecond.QuadPart);
}

} // namespace chaophone
