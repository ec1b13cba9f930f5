#pragma once

#include <span>
#include <string>

namespace chaophone {

/// The line that a POSIX shell splits into just these words, expanding nothing.
std::string shellLine(std::span<const std::string> words);

} // namespace chaophone
