#pragma once

#include "libphysics/system/Scene.h"
#include <array>
#include <string>

namespace chaophone {

/// One picture of two runs of a system, at one scale. Side by side, each has its largest pane under its label.
Scene pairedScene(Scene first, Scene second, const std::array<std::string, 2>& labels, bool isOverlaid);

} // namespace chaophone
