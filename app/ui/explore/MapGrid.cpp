#include "app/ui/explore/MapGrid.h"

#include "app/ui/Words.h"
#include "app/ui/charts/Extent.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/Units.h"
#include <QColor>
#include <QImage>
#include <QRgb>
#include <algorithm>
#include <cmath>
#include <utility>

namespace chaophone::ui {
namespace {

/// Below this, SALI is rounding.
constexpr double leastOnLogScale = 1e-16;

/// The side of the coarsest grid that has this point.
std::size_t strideAt(std::size_t x, std::size_t y) {
    return std::size_t{1} << std::countr_zero(x | y | std::size_t{1} << 20U);
}

/// The value at a fraction of the way along a range, or beyond it.
double along(Range range, bool logarithmic, double fraction) {
    return logarithmic ? range.min * std::pow(range.max / range.min, fraction)
                       : std::lerp(range.min, range.max, fraction);
}

/// Leaves out the few wildest cells, which would pale the rest.
Range usualRange(const std::vector<float>& levels) {
    std::vector<float> sample;
    for (std::size_t i = 0; i < levels.size(); i += 2 * (levels.size() / 8000) + 1) {
        if (std::isfinite(levels[i])) {
            sample.push_back(levels[i]);
        }
    }
    if (sample.empty()) {
        return {0, 1};
    }
    const auto ranked = [&](std::size_t rank) {
        std::ranges::nth_element(sample, sample.begin() + static_cast<std::ptrdiff_t>(rank));
        return sample[rank];
    };
    return {ranked(sample.size() / 12), ranked(sample.size() - 1 - sample.size() / 500)};
}

} // namespace

QString knobLabel(const Knob& knob) {
    return knob.item ? QString::fromStdString(knob.key()) : translated(knob.spec->label);
}

MapGrid::MapGrid(std::shared_ptr<const Sweep> sweep)
    : sweep_(std::move(sweep)),
      width_(axisOf(0).count),
      height_(sweep_->size() / width_),
      cells_(sweep_->size()),
      levels_(sweep_->size(), NAN) {}

std::vector<std::uint32_t> MapGrid::coarseToFine(const Sweep& sweep) {
    const std::size_t width = sweep.spec().axes.front().count;
    const std::size_t height = sweep.size() / width;
    std::vector<std::uint32_t> order{0};
    for (std::size_t stride = std::bit_floor(std::max(width, height)); stride > 0; stride /= 2) {
        for (std::size_t y = 0; y < height; y += stride) {
            for (std::size_t x = 0; x < width; x += stride) {
                if (strideAt(x, y) == stride) {
                    order.push_back(static_cast<std::uint32_t>(y * width + x));
                }
            }
        }
    }
    return order;
}

bool MapGrid::isLogarithmic() const {
    const MeasureKind kind = sweep_->measure().kind;
    return kind == MeasureKind::Event || kind == MeasureKind::Alignment || kind == MeasureKind::EnergyError;
}

void MapGrid::add(std::size_t point, const Cell& cell) {
    cells_[point] = cell;
    if (cell.isDoubtful) {
        doubtful_.push_back(static_cast<std::uint32_t>(point));
    }
    const double level =
        isLogarithmic() && cell.value >= 0 ? std::log10(std::max(cell.value, leastOnLogScale)) : cell.value;
    const std::size_t x = point % width_;
    const std::size_t y = point / width_;
    const std::size_t stride = strideAt(x, y);
    for (std::size_t row = y; row < std::min(y + stride, height_); ++row) {
        std::fill_n(&levels_[row * width_ + x], std::min(stride, width_ - x), static_cast<float>(level));
    }
}

double MapGrid::toShown(std::size_t axis) const {
    return inShownUnit(1, sweep_->knob(axis).spec->unit);
}

Range MapGrid::extent(std::size_t axis) const {
    const auto& [key, range, count, logarithmic] = axisOf(axis);
    if (count == 1 || range.size() == 0) {
        const double half = range.min != 0 ? std::abs(range.min) / 2 : 1;
        return {(range.min - half) * toShown(axis), (range.min + half) * toShown(axis)};
    }
    const double half = 0.5 / static_cast<double>(count - 1);
    return {along(range, logarithmic, -half) * toShown(axis), along(range, logarithmic, 1 + half) * toShown(axis)};
}

SweepAxis MapGrid::axisFor(std::size_t axis, Range extent) const {
    SweepAxis moved = axisOf(axis);
    const ParameterSpec& spec = *sweep_->knob(axis).spec;
    const double half = 0.5 / static_cast<double>(moved.count);
    const auto endAt = [&](double fraction) {
        return std::clamp(along(extent, moved.logarithmic, fraction) / toShown(axis), spec.range.min, spec.range.max);
    };
    const Range range{endAt(half), endAt(1 - half)};
    if (spec.kind != ParameterKind::Integer && range.size() > 1e-9 * std::abs(range.max)) {
        moved.range = range;
    }
    return moved;
}

QPointF MapGrid::placeOf(std::size_t point) const {
    const double x = sweep_->valueAt(0, point) * toShown(0);
    if (!isCurve()) {
        return {x, sweep_->valueAt(1, point) * toShown(1)};
    }
    const double value = cells_[point].value_or(Cell{}).value;
    return {x, isLogarithmic() ? std::max(value, leastOnLogScale) : value};
}

std::size_t MapGrid::pointAt(QPointF place) const {
    const auto indexOf = [this](std::size_t axis, double value) {
        const Range range = extent(axis);
        const double fraction = axisOf(axis).logarithmic ? std::log(value / range.min) / std::log(range.max / range.min)
                                                         : (value - range.min) / range.size();
        const auto count = static_cast<double>(axisOf(axis).count);
        return fraction > 0 ? static_cast<std::size_t>(std::min(fraction * count, count - 1)) : 0;
    };
    return indexOf(0, place.x()) + (isCurve() ? 0 : width_ * indexOf(1, place.y()));
}

Axis MapGrid::figureAxis(std::size_t axis) const {
    const Knob& knob = sweep_->knob(axis);
    return {axisTitle(knobLabel(knob), knob.spec->unit), extent(axis), axisOf(axis).logarithmic,
            knob.spec->kind == ParameterKind::Integer};
}

Figure MapGrid::figure() const {
    Figure figure{.heading = {.title = translated(sweep_->measure().label)}, .x = figureAxis(0)};
    if (isCurve()) {
        drawCurve(figure);
    } else {
        drawMap(figure);
    }
    if (hasDoubts()) {
        markDoubts(figure);
    }
    return figure;
}

void MapGrid::markDoubts(Figure& figure) const {
    // A finer map has no room for a mark within a cell, so the cell gives up its colour.
    const bool isFine = !isCurve() && std::max(width_, height_) > 48;
    const QColor grey(140, 140, 140);
    for (const std::uint32_t point : doubtful_) {
        if (isFine) {
            figure.picture->image.setPixel(static_cast<int>(point % width_),
                                           static_cast<int>(height_ - 1 - point / width_), grey.rgb());
        } else {
            figure.crosses.push_back(placeOf(point));
        }
    }
    const QString key = translated(isFine ? TR("explore", "grey: has a warning") : TR("explore", "×: has a warning"));
    figure.heading.remark = figure.heading.remark.isEmpty() ? key : key + "; " + figure.heading.remark;
}

void MapGrid::drawMap(Figure& figure) const {
    const Range range = usualRange(levels_);
    const ColourMap colours = sweep_->measure().kind == MeasureKind::Event ? ColourMap::Heat : ColourMap::Age;
    const Palette& palette = paletteOf(colours);
    const double scale = range.size() > 0 ? 1 / range.size() : 0;
    QImage image(static_cast<int>(width_), static_cast<int>(height_), QImage::Format_ARGB32_Premultiplied);
    for (std::size_t y = 0; y < height_; ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(static_cast<int>(height_ - 1 - y)));
        std::transform(&levels_[y * width_], &levels_[y * width_] + width_, line, [&](float level) {
            return std::isnan(level) ? 0 : colourAt(palette, (level - range.min) * scale);
        });
    }
    const auto endText = [&](double level) {
        return quantityText(isLogarithmic() ? std::pow(10.0, level) : level, sweep_->measure().unit, 2);
    };
    figure.heading.scale = {colours, endText(range.min), endText(range.max)};
    figure.heading.remark = isLogarithmic() ? translated(TR("explore", "colours on a log scale")) : QString();
    if (sweep_->measure().kind == MeasureKind::Event) {
        figure.heading.remark += "; " + translated(TR("explore", "blank: none in this time"));
    }
    figure.y = figureAxis(1);
    figure.picture = {image, figure.x.range, figure.y.range, std::min(width_, height_) >= 256};
}

void MapGrid::drawCurve(Figure& figure) const {
    const QColor colour = seriesColour(0, 2);
    Curve line{colour};
    Curve bars{colour};
    Curve theory{seriesColour(1, 2)};
    Extent values(isLogarithmic());
    for (std::size_t point = 0; point < cells_.size(); ++point) {
        if (const std::optional<Cell>& cell = cells_[point]) {
            const QPointF at = placeOf(point);
            const QPointF error(0, cell->standardError);
            line.points << at;
            bars.points << at - error << at + error << QPointF(at.x(), noValue);
            theory.points << QPointF(at.x(), cell->theory);
            if (std::isfinite(at.y())) {
                figure.dots.push_back({at, colour.rgba()});
            }
            for (const double value : {at.y(), at.y() - error.y(), at.y() + error.y(), cell->theory}) {
                values.include(value);
            }
        }
    }
    line.colour.setAlpha(110);
    figure.curves = {bars, line, theory};
    figure.dotRadius = cells_.size() > 200 ? 1.2 : 2.2;
    figure.y = {axisTitle(translated(sweep_->measure().label), sweep_->measure().unit), values.range(),
                isLogarithmic()};
    figure.heading.remark =
        isAverage(sweep_->measure()) ? translated(TR("explore", "bars: one standard error")) : QString();
    if (const MeasureSpec* predicted = sweep_->theory()) {
        figure.heading.legend = {{colour, translated(TR("explore", "Measured"))},
                                 {theory.colour, translated(predicted->label)}};
    }
}

std::vector<Key> MapGrid::readout(std::size_t point) const {
    std::vector<Key> lines;
    for (std::size_t axis = 0; axis < sweep_->spec().axes.size(); ++axis) {
        const Knob& knob = sweep_->knob(axis);
        const double value = sweep_->valueAt(axis, point);
        // Enough digits to tell one cell from the next, however far it is zoomed.
        const double cells =
            std::abs(value) * toShown(axis) / extent(axis).size() * static_cast<double>(axisOf(axis).count);
        const int digits = static_cast<int>(std::clamp(std::log10(cells) + 2, 3.0, 13.0));
        lines.push_back(
            {.text = knobLabel(knob) + "  " +
                     (knob.spec->kind == ParameterKind::Integer ? numberText(value, 9)
                                                                : quantityText(value, knob.spec->unit, digits))});
    }
    const std::optional<Cell>& cell = cells_[point];
    if (!cell) {
        lines.push_back({.text = translated(TR("explore", "not yet computed"))});
    } else if (std::isnan(cell->value)) {
        lines.push_back({.text = translated(cell->failed ? TR("explore", "invalid, or it blew up")
                                                         : TR("explore", "none in this time"))});
    } else {
        lines.push_back({.text = estimateText({cell->value, cell->standardError}, sweep_->measure().unit)});
    }
    if (cell && cell->isDoubtful) {
        lines.push_back({theme().warning, translated({TR("explore", "has a warning; energy error %1"),
                                                      {formatNumber(cell->energyError, 2)}})});
    }
    if (cell && !std::isnan(cell->theory)) {
        lines.push_back({seriesColour(1, 2), quantityText(cell->theory, sweep_->measure().unit)});
    }
    return lines;
}

} // namespace chaophone::ui
