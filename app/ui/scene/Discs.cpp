#include "app/ui/scene/Discs.h"

#include <QCache>
#include <QPaintEngine>
#include <QPainter>

#include <array>
#include <cmath>

namespace chaophone::ui {
namespace {

/// A larger disc is seen only after zooming in, and then mostly in part.
constexpr double largestSprite = 150;

/// A disc at each half pixel across and down, in the device's pixels.
using Sprites = std::array<QImage, 4>;

QBrush brushOf(QPointF centre, double radius, const QColor& colour, bool isBall) {
    if (!isBall) {
        return colour;
    }
    QRadialGradient light(centre - 0.35 * QPointF(radius, radius), 1.4 * radius);
    light.setStops({{0, colour.lighter(135)}, {0.45, colour}, {1, colour.darker(150)}});
    return light;
}

/// Copying a picture takes a fraction of the time of filling a smooth circle.
const Sprites& spritesOf(int quarterPixels, const QColor& colour, bool isBall, double ratio) {
    thread_local QCache<std::size_t, Sprites> known(4'000'000);
    const std::size_t key = qHashMulti(1, quarterPixels, colour.rgba(), isBall, ratio);
    if (!known.contains(key)) {
        const double radius = quarterPixels / 4.0;
        const int reach = quarterPixels / 4 + 2;
        auto* sprites = new Sprites;
        for (unsigned place = 0; QImage & sprite : *sprites) {
            sprite = QImage(2 * reach, 2 * reach, QImage::Format_ARGB32_Premultiplied);
            sprite.fill(0);
            const QPointF centre = QPointF(reach, reach) + QPointF(place & 1U, place >> 1U) / 2;
            QPainter painter(&sprite);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(brushOf(centre, radius, colour, isBall));
            painter.drawEllipse(centre, radius, radius);
            painter.end();
            sprite.setDevicePixelRatio(ratio);
            ++place;
        }
        known.insert(key, sprites, qsizetype{16} * reach * reach);
    }
    return *known.object(key);
}

} // namespace

void paintDiscs(QPainter& painter, std::span<const QPointF> centres, double radius, const QColor& colour, bool isLit) {
    const bool hasPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    const bool isBall = isLit && hasPixels && radius > 10;
    const double ratio = painter.device()->devicePixelRatioF();
    if (!hasPixels || painter.transform().isScaling() || radius * ratio > largestSprite) {
        painter.setPen(Qt::NoPen);
        for (const QPointF centre : centres) {
            painter.setBrush(brushOf(centre, radius, colour, isBall));
            painter.drawEllipse(centre, radius, radius);
        }
        return;
    }
    const Sprites& sprites = spritesOf(qRound(4 * radius * ratio), colour, isBall, ratio);
    const int reach = sprites.front().width() / 2;
    for (const QPointF centre : centres) {
        const QPoint halves = (2 * ratio * centre).toPoint();
        painter.drawImage(QPointF((halves.x() >> 1) - reach, (halves.y() >> 1) - reach) / ratio,
                          sprites.at((halves.x() % 2 != 0 ? 1U : 0U) + (halves.y() % 2 != 0 ? 2U : 0U)));
    }
}

} // namespace chaophone::ui
