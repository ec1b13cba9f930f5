#pragma once

#include "libphysics/equations/language/Mistake.h"
#include <functional>

namespace chaophone::equations {

/// Gives our name for one of theirs, and is told whether it is called. It may throw.
using OdeNaming = std::function<std::string(const std::string& name, bool isCall)>;

/// A formula of XPPAUT's, in lower case, as one of ours with the same meaning. Throws a Mistake at `line`.
std::string translateOdeFormula(std::string_view formula, Place line, const OdeNaming& naming);

/// The length of the name that `text` begins with, or 0.
std::size_t odeNameLength(std::string_view text);

} // namespace chaophone::equations
