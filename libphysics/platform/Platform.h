#pragma once

namespace chaophone {

// For code that compiles everywhere, but has to act or speak by the customs of the operating system.

#ifdef _WIN32
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

} // namespace chaophone
