#include "app/ui/charts/figure/ChartFrame.h"

#include "app/ui/base/Lettering.h"
#include "app/ui/charts/figure/Ticks.h"

#include <QPainter>

#include <algorithm>
#include <span>

namespace chaophone::ui {
namespace {

constexpr int swatchWidth = 12;
constexpr int keyGap = 10;

using ui::widthOf;

int widthOf(const QFont& font, const Key& key) {
    return (key.colour.isValid() ? swatchWidth : 0) + widthOf(font, key.text);
}

void paintKey(QPainter& painter, QRect place, const Key& key, const QColor& ink) {
    if (key.colour.isValid()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(key.colour);
        painter.drawEllipse(QPointF(place.left() + 4, QRectF(place).center().y()), 3.5, 3.5);
        place.setLeft(place.left() + swatchWidth);
    }
    painter.setPen(ink);
    paintLine(painter, place, Qt::AlignVCenter, key.text);
}

int widthOf(const QFont& font, const std::vector<Key>& keys) {
    int width = -keyGap;
    for (const Key& key : keys) {
        width += widthOf(font, key) + keyGap;
    }
    return width;
}

/// "Mass 1, Mass 2, Mass 3" becomes "Mass 1, 2, 3".
std::vector<Key> shortened(std::vector<Key> keys) {
    const QString shared = keys.front().text.section(' ', 0, -2) + ' ';
    for (Key& key : std::span(keys).subspan(1)) {
        key.text = key.text.startsWith(shared) ? key.text.mid(shared.size()) : key.text;
    }
    return keys;
}

/// Draws at the right end of `row`, and takes its room from it.
void paintLegend(QPainter& painter, QRect& row, std::vector<Key> keys) {
    const QFont font = painter.font();
    if (widthOf(font, keys) > row.width()) {
        keys = shortened(std::move(keys));
    }
    if (widthOf(font, keys) > row.width()) {
        return;
    }
    QRect place = row;
    place.setLeft(row.right() - widthOf(font, keys));
    row.setRight(place.left() - keyGap);
    for (const Key& key : keys) {
        paintKey(painter, place, key, theme().muted);
        place.setLeft(place.left() + widthOf(font, key) + keyGap);
    }
}

QFont headingFont() {
    QFont bold = smallFont();
    bold.setWeight(QFont::DemiBold);
    return bold;
}

} // namespace

void paintColourScale(QPainter& painter, QRect& row, const ColourScale& scale) {
    const int lowWidth = widthOf(painter.font(), scale.low) + 5;
    const int highWidth = widthOf(painter.font(), scale.high) + 5;
    const int length = std::clamp(row.width() - lowWidth - highWidth, 16, 80);
    const QRect bar(row.right() - highWidth - length, row.center().y() - 2, length, 7);
    const Palette& palette = paletteOf(scale.map);
    painter.drawImage(bar, QImage(reinterpret_cast<const uchar*>(palette.data()), static_cast<int>(palette.size()), 1,
                                  QImage::Format_RGB32));
    painter.setPen(theme().muted);
    paintLine(painter, row, Qt::AlignRight | Qt::AlignVCenter, scale.high);
    row.setRight(bar.left() - 5);
    paintLine(painter, row, Qt::AlignRight | Qt::AlignVCenter, scale.low);
    row.setRight(row.right() - lowWidth - keyGap);
}

void paintHeading(QPainter& painter, const QRect& dataArea, const Heading& heading, int overhang) {
    painter.setRenderHint(QPainter::Antialiasing);
    QRect row(dataArea.left(), dataArea.top() - scaled(20), dataArea.width() + overhang, scaled(18));
    if (overhang > 0 && !headingFits(heading, row.width())) {
        row.setLeft(row.left() - chartMargins().left() + 10);
    }
    painter.setFont(headingFont());
    painter.setPen(theme().text);
    paintLine(painter, row, Qt::AlignVCenter,
              widthOf(painter.font(), heading.title) <= row.width()
                  ? heading.title
                  : painter.fontMetrics().elidedText(heading.title, Qt::ElideRight, row.width()));
    row.setLeft(row.left() + widthOf(painter.font(), heading.title) + keyGap);

    painter.setFont(smallFont());
    if (heading.scale) {
        paintColourScale(painter, row, *heading.scale);
    } else if (heading.legend.size() > 1) {
        paintLegend(painter, row, heading.legend);
    }
    if (widthOf(painter.font(), heading.remark) <= row.width()) {
        painter.setPen(theme().muted);
        paintLine(painter, row, Qt::AlignVCenter, heading.remark);
    }
}

bool headingFits(const Heading& heading, int width) {
    const int scale = heading.scale ? widthOf(smallFont(), heading.scale->low + heading.scale->high) + keyGap + 26 : 0;
    return widthOf(headingFont(), heading.title) + scale <= width;
}

bool legendFits(const Heading& heading, int width) {
    return heading.legend.empty() ||
           widthOf(headingFont(), heading.title) + keyGap + widthOf(smallFont(), shortened(heading.legend)) <= width;
}

void paintWaiting(QPainter& painter, const QRect& dataArea, const QString& line) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().control, 110));
    painter.drawRoundedRect(dataArea.adjusted(0, 2, 0, 0), 6, 6);
    painter.setFont(smallFont());
    painter.setPen(theme().muted);
    painter.drawText(dataArea.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, line);
}

QRect dataAreaOf(const Figure& figure, const QRect& whole) {
    QRect area = whole.marginsRemoved(chartMargins() + QMargins(0, figure.above ? heightOfAxisAbove() : 0, 0, 0));
    area.setSize(area.size().expandedTo({1, 1}));
    if (const int side = std::min(area.width(), area.height()); figure.isSquare) {
        area = {area.left() + (area.width() - side) / 2, area.top(), side, side};
    }
    return area;
}

void paintAxisAbove(QPainter& painter, const QRect& dataArea, const Axis& axis, int overhang) {
    painter.setFont(smallFont());
    painter.setPen(theme().muted);
    const QRect row(dataArea.left(), dataArea.top() - heightOfAxisAbove() - 1, dataArea.width() + overhang,
                    heightOfAxisAbove());
    const QString title = titleOf(axis);
    paintLine(painter, row, Qt::AlignRight | Qt::AlignVCenter, title);
    const int end = row.right() - widthOf(painter.font(), title) - keyGap;
    for (const Tick& tick : ticksOf(axis, dataArea.width(), scaled(70))) {
        const int x = dataArea.left() + qRound(dataArea.width() * (tick.value - axis.range.min) / axis.range.size());
        if (x + widthOf(painter.font(), tick.label) / 2 < end) {
            paintLine(painter, QRect(x, row.top(), 0, row.height()), Qt::AlignCenter, tick.label);
        }
    }
}

void paintAxisTitles(QPainter& painter, const QRect& dataArea, const QString& x, const QString& y) {
    painter.setFont(smallFont());
    painter.setPen(theme().muted);
    paintLine(painter, QRect(dataArea.right(), dataArea.bottom() + 4, chartMargins().right() - 3, scaled(16)),
              Qt::AlignRight | Qt::AlignTop, x);
    painter.save();
    painter.translate(dataArea.left() - chartMargins().left() + 4, dataArea.bottom());
    painter.rotate(-90);
    paintLine(painter, QRect(0, 0, dataArea.height(), scaled(16)), Qt::AlignHCenter | Qt::AlignTop, y);
    painter.restore();
}

void paintReadout(QPainter& painter, const QRect& dataArea, double x, const std::vector<Key>& lines) {
    if (lines.empty()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont());
    const QFontMetrics metrics = painter.fontMetrics();
    constexpr int padding = 6;
    const int count = static_cast<int>(lines.size());
    const int rowsThatFit = std::max(1, (dataArea.height() + 12 - padding) / metrics.height());
    const int columns = (count + rowsThatFit - 1) / rowsThatFit;
    const int rows = (count + columns - 1) / columns;
    int columnWidth = 0;
    for (const Key& line : lines) {
        // In coarse steps, so that the box does not tremble as the digits change.
        columnWidth = std::max(columnWidth, (widthOf(painter.font(), line) / 12 + 1) * 12 + padding);
    }

    QRect box(0, dataArea.top() + 1, columns * columnWidth + padding, rows * metrics.height() + padding);
    if (x < dataArea.center().x()) {
        box.moveRight(dataArea.right() + chartMargins().right() - 4);
    } else {
        box.moveLeft(std::max(std::min(dataArea.left() + 2, qRound(x) - 8 - box.width()), 0));
    }

    painter.setPen(theme().line);
    painter.setBrush(withAlpha(theme().window, 225));
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    for (int i = 0; i < count; ++i) {
        const QRect place(box.left() + padding + i / rows * columnWidth,
                          box.top() + padding / 2 + i % rows * metrics.height(), columnWidth, metrics.height());
        paintKey(painter, place, lines[static_cast<std::size_t>(i)], theme().text);
    }
}

} // namespace chaophone::ui
