#pragma once

#include <cstddef>
#include <cstdint>

namespace chaophone {

// Each of these is about the calling thread.

enum class Priority {
    Background, ///< Gives way to all else, but is not starved.
    Steady,     ///< Has its full share of a core, but pushes no other thread off one.
    RealTime,   ///< Where the system grants it.
};

void setPriority(Priority priority);

/// Those that it may run on. A cluster's scheduler grants a job only some of the machine's.
std::size_t usableCores();

/// The processor time that it has had. On Windows it is the time that has passed.
double threadSeconds();

/// While one exists, subnormal numbers count as 0. They are a hundred times slower, and a decay ends among them.
class SubnormalsFlushed {
public:
    SubnormalsFlushed();
    SubnormalsFlushed(const SubnormalsFlushed&) = delete;
    SubnormalsFlushed& operator=(const SubnormalsFlushed&) = delete;
    ~SubnormalsFlushed();

private:
    std::uint64_t before_;
};

} // namespace chaophone
