#pragma once

#include <QString>

#include <string>

namespace chaophone {

/// A list of values as one would type it, from a file that has a value a line, or such a list on a line or several.
/// Blank lines, comments after # and the headings above it are left out. Throws an InputError.
std::string readListFile(const QString& path);

} // namespace chaophone
