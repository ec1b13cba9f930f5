#pragma once

#include <functional>

namespace chaophone {

/// Calls `open`, and once more if it fails. For programs written against the first release: every sink now makes a
/// connection of its own.
inline bool openWithFreshConnection(const std::function<bool()>& open) {
    const bool opened = open();
    return opened || open();
}

} // namespace chaophone
