#include "app/ui/scene/ScenePainter.h"

#include "app/ui/base/Lettering.h"
#include "app/ui/base/Theme.h"
#include "app/ui/base/Words.h"
#include "app/ui/charts/figure/ChartFrame.h"
#include "app/ui/charts/figure/Strokes.h"
#include "app/ui/scene/Arrows.h"
#include "app/ui/scene/Discs.h"
#include "libphysics/text/NumberFormat.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace chaophone::ui {
namespace {

QColor colourOf(const Paint& paint) {
    switch (paint.ink) {
    case Ink::Series:
        return seriesColour(paint.index, paint.count);
    case Ink::Ghost:
        return withAlpha(theme().ghost, 150);
    case Ink::FirstRun:
        return runColour(0);
    case Ink::SecondRun:
        return runColour(1);
    case Ink::Linear:
        return theme().text;
    case Ink::Link:
        return theme().muted;
    case Ink::Glass:
        return withAlpha(theme().accent, 34);
    case Ink::Guide:
        return theme().line;
    default:
        return theme().faint;
    }
}

/// Many small shapes are sorted into a few shades, since each change of pen costs more than a shape.
constexpr std::size_t shades = 24;

std::size_t shadeOf(double tint) {
    return static_cast<std::size_t>(std::clamp(tint, 0.0, 0.999) * shades);
}

QColor colourOfShade(std::size_t shade) {
    return colourAt(paletteOf(ColourMap::Series), (static_cast<double>(shade) + 0.5) / shades);
}

/// Works in pixels, so that lines keep their width and discs stay round however a pane is stretched.
class ShapePainter {
public:
    ShapePainter(QPainter& painter, const Pane& pane, const PaneView& view)
        : painter_(painter), pane_(pane), view_(view) {}

    void operator()(const Disc& disc) const {
        const double radius = radiusOf(disc, pane_, view_);
        const QPointF centre = pixelOf(disc.centre);
        if (!view_.area.adjusted(-radius, -radius, radius, radius).contains(centre)) {
            return;
        }
        if (disc.paint.ink == Ink::Linear) {
            fillWith(disc.paint);
            painter_.drawEllipse(centre, radius, radius);
        } else {
            paintDiscs(painter_, {&centre, 1}, radius, colourOf(disc.paint), disc.paint.ink == Ink::Series);
        }
    }

    void operator()(const Polyline& line) const { stroke(pixelsOf(line.points), line.paint); }

    void operator()(const Outline& outline) const {
        fillWith(outline.paint);
        painter_.drawPolygon(pixelsOf(outline.corners));
    }

    void operator()(const Coil& coil) const {
        const QPointF from = pixelOf(coil.from);
        const QPointF along = pixelOf(coil.to) - from;
        const double length = std::hypot(along.x(), along.y());
        const double radius = coil.width * scale() / 2;
        if (!QRectF(from, from + along)
                 .normalized()
                 .adjusted(-radius, -radius, radius, radius)
                 .intersects(view_.area)) {
            return;
        }
        if (radius < 2.5 || length == 0) {
            stroke({from, from + along}, coil.paint);
            return;
        }
        // A helix seen a little from the side, with a straight lead at each end.
        const int turns = radius < 5 ? 3 : 6;
        const int points = (radius < 5 ? 8 : 18) * (2 * turns + 1) / 2;
        const QPointF axis = along / length;
        const double lead = std::min(0.1 * length, radius);
        // Loops narrower than a sixth of the pitch would open into scallops.
        const double loop = std::min(std::max(0.3 * radius, 0.22 * length / turns), 0.2 * length);
        QPolygonF helix{from};
        for (int i = 0; i <= points; ++i) {
            const double fraction = static_cast<double>(i) / points;
            const double angle = std::numbers::pi * (2 * turns + 1) * fraction;
            const double distance = lead + loop * (1 - std::cos(angle)) + (length - 2 * (lead + loop)) * fraction;
            helix.append(from + axis * distance + QPointF(axis.y(), -axis.x()) * radius * std::sin(angle));
        }
        helix.append(from + along);
        stroke(helix, coil.paint);
    }

    void operator()(const Strand& strand) const {
        std::array<QList<QLineF>, shades> links;
        const double radius = std::min(strand.beadRadius * scale(), 1e3);
        const QRectF visible = view_.area.adjusted(-radius - 1, -radius - 1, radius + 1, radius + 1);
        QPointF from = pixelOf(strand.points.front());
        for (std::size_t link = 0; link < strand.tints.size(); ++link) {
            const QPointF to = pixelOf(strand.points[link + 1]);
            // Links far shorter than a pixel are drawn several at a time.
            if ((to - from).manhattanLength() >= 1 || link + 1 == strand.tints.size()) {
                if (visible.intersects(QRectF(from, to).normalized().adjusted(-1, -1, 1, 1))) {
                    links.at(shadeOf(strand.tints[link])).append({from, to});
                }
                from = to;
            }
        }
        const bool many = strand.points.size() > 2000;
        for (std::size_t shade = 0; shade < shades; ++shade) {
            const QColor colour = colourOfShade(shade);
            painter_.setPen(QPen(colour, many ? 1 : std::clamp(0.7 * radius, isPresenting() ? 4 : 1.6, 4.0),
                                 Qt::SolidLine, Qt::FlatCap));
            painter_.drawLines(links.at(shade));
            if (radius >= 1.2 && !links.at(shade).empty() && links.at(shade).size() < 1000) {
                std::vector<QPointF> beads;
                std::ranges::transform(links.at(shade), std::back_inserter(beads), &QLineF::p1);
                paintDiscs(painter_, beads, radius, colour, false);
            }
        }
    }

    void operator()(const Trail& trail) const {
        // In a few stretches of one strength each. A crowd of trails is fainter, so that the bodies stay visible.
        constexpr qsizetype stretches = 10;
        const QPolygonF pixels = pixelsOf(trail.points);
        const double strongest = trail.paint.count > 12 ? 70 : 220;
        QColor colour = colourOf(trail.paint);
        for (qsizetype stretch = 0; stretch < stretches; ++stretch) {
            const qsizetype first = (pixels.size() - 1) * stretch / stretches;
            const qsizetype last = (pixels.size() - 1) * (stretch + 1) / stretches;
            colour.setAlpha(qRound(strongest * std::pow(static_cast<double>(stretch + 1) / stretches, 1.5)));
            if (isPresenting() && trail.paint.count <= 12 && painter_.paintEngine()->type() == QPaintEngine::Raster) {
                strokeBundle(painter_, QPolygonF(pixels.mid(first, last - first + 1)), colour, 2);
                continue;
            }
            painter_.setPen(QPen(colour, 1));
            painter_.drawPolyline(&pixels[first], static_cast<int>(last - first + 1));
        }
    }

    /// In a flat picture, those of the axes stand clear of the frame, which spans ±1 upwards.
    void operator()(const Caption& caption) const {
        const QPointF at = pixelOf(caption.at);
        const bool isBelow = caption.at.y < -1;
        painter_.setPen(theme().muted);
        const Qt::Alignment side = pane_.isTurnable ? Qt::AlignCenter
                                   : isBelow        ? Qt::AlignHCenter | Qt::AlignTop
                                                    : Qt::AlignRight | Qt::AlignVCenter;
        const QPointF anchor = at + (pane_.isTurnable ? QPointF() : isBelow ? QPointF(0, 3) : QPointF(-5, -3));
        paintLine(painter_, QRectF(anchor, anchor), side, translated(caption.words).replace(u'-', u'−'));
    }

    void dots(const std::vector<Point>& points) const {
        const double side = (points.size() < 100 ? 2 : 1) * (isPresenting() ? 3 : 2);
        for (const QPointF pixel : pixelsOf(points)) {
            painter_.fillRect(QRectF(pixel - QPointF(side, side) / 2, QSizeF(side, side)).toRect(), seriesColour(0, 1));
        }
    }

    void fan(const std::vector<FanMember>& members) const {
        // Smoothing a crowd's lines would take longer than a frame, and they cover each other's edges anyway.
        const bool isCrowd = members.size() > 200;
        painter_.setRenderHint(QPainter::Antialiasing, !isCrowd);
        std::array<QList<QLineF>, shades> lines;
        std::array<QList<QRect>, shades> dots;
        const int side = scaled(isCrowd ? 3 : 5);
        for (std::size_t number = 0; number < members.size(); ++number) {
            const FanMember& member = members[number];
            const std::size_t shade = shadeOf(member.place);
            // Every one of a crowd has its dots, but the lines of a few hundred fill the same room.
            for (std::size_t i = 1; i < member.line.size() && number % (1 + members.size() / 250) == 0; ++i) {
                if (!std::isnan(member.line[i - 1].x + member.line[i].x)) {
                    lines.at(shade).append({pixelOf(member.line[i - 1]), pixelOf(member.line[i])});
                }
            }
            for (const Point dot : member.dots) {
                dots.at(shade).append({pixelOf(dot).toPoint() - QPoint(side, side) / 2, QSize(side, side)});
            }
        }
        for (std::size_t shade = 0; shade < shades; ++shade) {
            painter_.setPen(QPen(withAlpha(colourOfShade(shade), 150), 0));
            painter_.drawLines(lines.at(shade));
        }
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.setPen(Qt::NoPen);
        for (std::size_t shade = 0; shade < shades; ++shade) {
            painter_.setBrush(colourOfShade(shade));
            painter_.drawRects(dots.at(shade));
        }
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void operator()(const Level& level) const {
        const double y = std::round(pixelOf({0, level.y}).y()) + 0.5;
        painter_.setPen(QPen(withAlpha(colourOf(level.paint), 130), 1, Qt::DashLine));
        painter_.drawLine(QLineF(view_.area.left(), y, view_.area.right(), y));
    }

private:
    [[nodiscard]] double scale() const { return view_.toPixels.m11() / view_.widening; }

    [[nodiscard]] QPointF pixelOf(Point point) const {
        // QTransform::map would take a very small scale for none. The bound keeps a runaway within Qt's integers.
        const QTransform& map = view_.toPixels;
        return {std::clamp(map.m11() * point.x + map.dx(), -1e7, 1e7),
                std::clamp(map.m22() * point.y + map.dy(), -1e7, 1e7)};
    }

    [[nodiscard]] QPolygonF pixelsOf(const std::vector<Point>& points) const {
        QPolygonF pixels;
        pixels.reserve(std::ssize(points));
        for (const Point point : points) {
            pixels.append(pixelOf(point));
        }
        return pixels;
    }

    void fillWith(const Paint& paint) const {
        const bool hollow = paint.ink == Ink::Linear;
        painter_.setPen(hollow ? QPen(colourOf(paint), theme().scale) : QPen(Qt::NoPen));
        painter_.setBrush(hollow ? QBrush() : QBrush(colourOf(paint)));
    }

    void stroke(const QPolygonF& line, const Paint& paint) const {
        const bool thin = paint.ink == Ink::Guide || paint.ink == Ink::Linear;
        if (!thin && !painter_.transform().isScaling() && line.size() > 12 &&
            painter_.paintEngine()->type() == QPaintEngine::Raster) {
            strokeBundle(painter_, line, colourOf(paint), lineWidth());
            return;
        }
        painter_.setPen(QPen(colourOf(paint), thin ? theme().scale : lineWidth(),
                             paint.ink == Ink::Linear ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        painter_.drawPolyline(line);
    }

    QPainter& painter_;
    const Pane& pane_;
    const PaneView& view_;
};

/// Lines at round numbers of metres, with the heights named.
void paintGrid(QPainter& painter, const PaneView& view) {
    const QTransform& map = view.toPixels;
    const double spacing = roundDownNicely(110 / map.m11());
    const double pixels = spacing * map.m11();
    const QRectF& area = view.area;
    for (int i = 0; i * pixels < area.width(); ++i) {
        const double x = map.dx() + pixels * (std::ceil((area.left() - map.dx()) / pixels) + i);
        painter.fillRect(QRectF(std::round(x), area.top(), 1, area.height()), theme().grid);
    }
    painter.setPen(theme().faint);
    for (int i = 0; i * pixels < area.height(); ++i) {
        const double line = std::ceil((map.dy() - area.bottom()) / pixels) + i;
        const double y = std::round(map.dy() - line * pixels);
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme().grid);
        if (line > 0 && y > area.top() + scaled(36)) {
            paintLine(painter, QRectF(area.left() + 8, y, 0, 0), Qt::AlignBottom, numberText(line * spacing, 8) + " m");
        }
    }
}

/// At the right edge, each above its line, or higher if the one below needs the room.
void paintLevelLabels(QPainter& painter, const Pane& pane, const PaneView& view) {
    std::vector<const Level*> levels;
    for (const Shape& shape : pane.shapes) {
        if (const auto* level = std::get_if<Level>(&shape)) {
            levels.push_back(level);
        }
    }
    std::ranges::stable_sort(levels, {}, &Level::y);
    const int height = painter.fontMetrics().height() - 1;
    const double top = view.area.top() + (pane.tint && !view.isCramped ? scaled(20) : 0);
    double ceiling = HUGE_VAL;
    for (auto left = static_cast<int>(levels.size()); const Level* level : levels) {
        const QString text = translated(level->label);
        const double line = view.toPixels.m22() * level->y + view.toPixels.dy() - 1;
        QRectF place(0, 0, widthOf(painter.font(), text) + 6, height);
        // Those above it must still fit under the heading.
        const double highest = line > view.area.top() ? top + height * left : -HUGE_VAL;
        --left;
        place.moveBottomRight({view.area.right() - 4, std::min(std::max(line, highest), ceiling)});
        ceiling = place.top();
        painter.fillRect(place, withAlpha(theme().panel, 170));
        painter.setPen(colourOf(level->paint));
        paintLine(painter, place, Qt::AlignCenter, text);
    }
}

void paintScaleBar(QPainter& painter, const Pane& pane, const PaneView& view) {
    const double scale = pane.magnified ? -view.toPixels.m22() : view.toPixels.m11();
    const double metres = roundDownNicely(std::min(pane.magnified ? view.area.height() / 4 : 90, 90.0) / scale);
    const QPointF start = view.area.bottomLeft() + QPointF(14.5, -10.5);
    const QPointF end = start + (pane.magnified ? QPointF(0, -1) : QPointF(1, 0)) * std::round(metres * scale);
    const QPointF serif = pane.magnified ? QPointF(3, 0) : QPointF(0, 3);
    painter.setPen(QPen(theme().muted, 1));
    painter.drawLines({QLineF(start, end), QLineF(start - serif, start + serif), QLineF(end - serif, end + serif)});
    paintLine(painter, QRectF(end.x() + 8, start.y() - (pane.magnified ? 4 : 0), 0, 0), Qt::AlignVCenter,
              pane.unit == "" ? numberText(metres, 1) : quantityText(metres, pane.unit.value_or(""), 1));
}

void paintCaptions(QPainter& painter, const Pane& pane, const PaneView& view) {
    QRect heading = view.area.toRect().adjusted(10, 4, -8, 0);
    heading.setHeight(scaled(18));
    if (pane.tint) {
        paintColourScale(painter, heading,
                         {ColourMap::Series, translated(pane.tint->label) + "  0",
                          quantityText(pane.tint->full, pane.tint->unit, 2)});
    }
    for (const SceneKey& key : pane.keys) {
        painter.setPen(colourOf(key.paint));
        QRect taken;
        painter.drawText(heading.adjusted(0, 0, 0, 1000), Qt::TextWordWrap, QString::fromStdString(key.words), &taken);
        heading.translate(0, taken.height());
    }
    painter.setPen(theme().muted);
    if (pane.keys.empty()) {
        painter.drawText(heading.adjusted(0, 2, 0, 1000), Qt::TextWordWrap,
                         translated(pane.remark.empty() ? Message(pane.title) : pane.remark));
    }
    if (view.widening > 1) {
        paintLine(painter, view.area.adjusted(0, 0, -8, -4), Qt::AlignRight | Qt::AlignBottom,
                  translated(TR("window", "widened %1×")).arg(numberText(view.widening)));
    }
    if (!pane.grid && pane.unit) {
        paintScaleBar(painter, pane, view);
    }
}

} // namespace

double radiusOf(const Disc& disc, const Pane& pane, const PaneView& view) {
    // In a magnified pane a disc is only a marker, and does not grow with the zoom.
    return std::clamp(disc.radius * view.toPixels.m11() / view.widening, 1.0, pane.magnified ? scaled(9) : 1e4);
}

void paintPane(QPainter& painter, const Pane& pane, const PaneView& view) {
    painter.save();
    painter.setClipRect(view.area.toRect());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont());
    if (pane.grid) {
        paintGrid(painter, view);
    }
    const ShapePainter paintShape(painter, pane, view);
    paintShape.dots(pane.dots);
    paintShape.fan(pane.fan);
    std::ranges::for_each(pane.captions, paintShape);
    for (const Shape& shape : pane.shapes) {
        std::visit(paintShape, shape);
    }
    paintArrows(painter, pane, view);
    paintLevelLabels(painter, pane, view);
    if (!view.isCramped) {
        paintCaptions(painter, pane, view);
    }
    painter.restore();
}

} // namespace chaophone::ui
