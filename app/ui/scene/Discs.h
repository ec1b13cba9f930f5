#pragma once

#include <QColor>
#include <QPointF>

#include <span>

class QPainter;

namespace chaophone::ui {

/// Discs of one size and colour. One that `isLit` looks like a ball, where it is large and the device has pixels.
void paintDiscs(QPainter& painter, std::span<const QPointF> centres, double radius, const QColor& colour, bool isLit);

} // namespace chaophone::ui
