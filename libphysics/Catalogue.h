#pragma once

#include "libphysics/system/System.h"

namespace chaophone {

/// The systems that a program offers. The programs take one as an argument, so tests can add their own.
using Catalogue = std::vector<const System*>;

const Catalogue& builtInSystems();

/// One of the catalogue, or else a shipped text of equations. Throws an InputError that offers the nearest name.
const System& findSystem(const Catalogue& catalogue, std::string_view name);

} // namespace chaophone
