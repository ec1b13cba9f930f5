#pragma once

#include <QColor>
#include <QImage>
#include <QPolygonF>
#include <QRect>
#include <QRgb>

class QPainter;

namespace chaophone::ui {

// Quick ways to draw long lines on the screen. Qt has a fast path for pens of one pixel only, and its time for a wider
// one grows far faster than the line's length. QCustomPlot's graphs take two to ten times as long as these and
// CurveBuilder: see docs/performance.md.

/// A smooth line of about `width` pixels, as several hairlines side by side.
void strokeBundle(QPainter& painter, const QPolygonF& line, const QColor& colour, double width);

/// Lines that go up and down so often that they are solid bands. They gain nothing from smoothing, and are filled in
/// column by column.
class BandPicture {
public:
    /// In the painter's coordinates.
    BandPicture(const QRect& area, double devicePixelRatio, int thickness);

    /// Over those before it.
    void add(const QPolygonF& line, const QColor& colour);

    void paint(QPainter& painter) const;

private:
    QRect area_;
    double ratio_;
    int thickness_;
    QImage columns_; ///< Each of its rows is a column, from the right, so that filling runs along memory.
};

} // namespace chaophone::ui
