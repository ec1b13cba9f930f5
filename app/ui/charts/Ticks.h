#pragma once

#include "app/ui/charts/Figure.h"

namespace chaophone::ui {

struct Tick {
    double value = 0;
    QString label{};
};

/// Round values along an axis `length` pixels long, at least `leastGap` pixels apart. The screen and the exports share
/// them. QCustomPlot's tickers aim at a count of ticks, not at room for the labels.
std::vector<Tick> ticksOf(const Axis& axis, int length, int leastGap);

} // namespace chaophone::ui
