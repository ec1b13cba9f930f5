#pragma once

#include <QRectF>

class QFont;
class QPainter;

namespace chaophone::ui {

// Single lines of text that come back in every frame. Shaping them is slow, so each thread remembers its latest.

int widthOf(const QFont& font, const QString& line);

/// In the painter's font and pen. It may reach beyond `place`.
void paintLine(QPainter& painter, const QRectF& place, Qt::Alignment alignment, const QString& line);

} // namespace chaophone::ui
