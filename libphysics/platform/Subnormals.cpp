#include "libphysics/platform/Threads.h"

#if defined(__SSE2__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace chaophone {
namespace {

#if defined(__SSE2__) || defined(_M_X64)
constexpr std::uint64_t flushBits = 0x8040;

std::uint64_t floatingMode() {
    return _mm_getcsr();
}

void setFloatingMode(std::uint64_t mode) {
    _mm_setcsr(static_cast<unsigned>(mode));
}
#elif defined(__aarch64__)
constexpr std::uint64_t flushBits = 1U << 24U;

std::uint64_t floatingMode() {
    std::uint64_t mode = 0;
    asm volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

void setFloatingMode(std::uint64_t mode) {
    asm volatile("msr fpcr, %0" : : "r"(mode));
}
#else
constexpr std::uint64_t flushBits = 0;

std::uint64_t floatingMode() {
    return 0;
}

void setFloatingMode(std::uint64_t /*mode*/) {}
#endif

} // namespace

SubnormalsFlushed::SubnormalsFlushed() : before_(floatingMode()) {
    setFloatingMode(before_ | flushBits);
}

SubnormalsFlushed::~SubnormalsFlushed() {
    setFloatingMode(before_);
}

} // namespace chaophone
