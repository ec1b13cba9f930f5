#pragma once

#include "app/ui/charts/Figure.h"

class QPainter;

namespace chaophone::ui {

// What all charts draw alike around their data, whichever library draws the rest. Exports use it too, and cannot use
// QCustomPlot's titles and legends: see FigurePainter.h.

/// The same for every chart, so that stacked axes line up.
inline QMargins chartMargins() {
    return QMargins(60, 24, 48, 20) * theme().scale;
}

/// It reaches `overhang` pixels beyond the right edge of the data.
void paintHeading(QPainter& painter, const QRect& dataArea, const Heading& heading,
                  int overhang = chartMargins().right() - 10);

/// Draws at the right end of `row`, and takes its room from it.
void paintColourScale(QPainter& painter, QRect& row, const ColourScale& scale);

/// The x title stands at the end of its axis, where it costs a low chart no height.
void paintAxisTitles(QPainter& painter, const QRect& dataArea, const QString& x, const QString& y);

/// A box of values beside the pixel column `x`, on whichever side has room.
void paintReadout(QPainter& painter, const QRect& dataArea, double x, const std::vector<Key>& lines);

/// "10⁻⁶" for an exponent of −6; small powers are written out.
QString powerOfTen(int exponent);

} // namespace chaophone::ui
