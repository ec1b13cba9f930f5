#pragma once

#include "libphysics/equations/language/Syntax.h"

namespace chaophone::equations {

/// With every product's sign, and brackets wherever two kinds of operation meet. It reads back as the same formula.
/// One that is too long for anybody to read becomes "…".
std::string printed(const Formula& formula);

/// The statements that shape the motion, one to a line.
std::string printed(const Syntax& syntax);

} // namespace chaophone::equations
