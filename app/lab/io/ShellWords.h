#pragma once

#include <span>
#include <string>

namespace chaophone {

// These go into the comments of CSV files, which a spreadsheet cuts into cells like any other line. In neither does a
// cell begin as a formula would. Any thread may call them.

/// The line that a POSIX shell splits into just these words, expanding nothing.
std::string shellLine(std::span<const std::string> words);

/// For this computer's terminal. On Windows the quotes suit both PowerShell and the Command Prompt.
std::string lineToType(std::span<const std::string> words);

/// A link that opens as the given one does.
std::string linkForComment(const std::string& link);

} // namespace chaophone
