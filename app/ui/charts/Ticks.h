#pragma once

#include "app/ui/charts/Figure.h"

namespace chaophone::ui {

struct Tick {
    double value = 0;
    QString label{};
};

/// Round values along an axis `length` pixels long, at least `leastGap` pixels apart.
std::vector<Tick> ticksOf(const Axis& axis, int length, int leastGap);

} // namespace chaophone::ui
