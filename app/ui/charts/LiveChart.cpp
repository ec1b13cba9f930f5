#include "app/ui/charts/LiveChart.h"

#include "app/ui/base/Words.h"
#include "app/ui/charts/LineChart.h"
#include "app/ui/charts/RasterCharts.h"
#include "app/ui/charts/SharesChart.h"

#include "app/ui/charts/PortraitChart.h"
#include <cmath>

namespace chaophone::ui {
namespace {

QString signedText(double difference, std::string_view unit, int digits) {
    return (difference > 0 ? "+" : "") + quantityText(difference, unit, digits);
}

} // namespace

void TimeChart::refresh(double span) {
    plot_->setFigure(figure(span, plot_->dataArea().size()));
}

Figure TimeChart::figure(double span, QSize pixels) {
    const double end = std::max(source_.frame().time, span);
    Figure figure{.heading = {.title = translated(spec_.title)},
                  .x = {.title = axisTitle(translated(TR("chart", "t")), "s"), .range = {end - span, end}}};
    draw(figure, pixels);
    return figure;
}

History::Reading TimeChart::visiblePast(const Figure& figure) const {
    return history().read({figure.x.range.min, source_.frame().time});
}

void TimeChart::showCursor(const LiveCursor& cursor) {
    const auto bucketAt = [&](std::optional<double> time) -> std::optional<History::Bucket> {
        if (!time || *time > source_.frame().time) {
            return std::nullopt;
        }
        const History::Reading reading = history().read({*time, *time});
        return reading.buckets.empty() ? std::nullopt : std::optional(reading.buckets.front());
    };
    Cursor marks{.x = cursor.time ? cursor.time : cursor.pin, .pin = cursor.pin};
    if (const std::optional<History::Bucket> at = bucketAt(marks.x)) {
        const std::optional<History::Bucket> pin =
            cursor.time != cursor.pin && cursor.time ? bucketAt(cursor.pin) : std::nullopt;
        const bool comparing = pin && pin->time != at->time;
        marks.readout = read(*at, comparing ? &*pin : nullptr);
        const QString time =
            comparing ? "Δt " + QString(at->time > pin->time ? "+" : "") + numberText(at->time - pin->time, 8)
                      : "t " + numberText(at->time, 8);
        marks.readout.insert(marks.readout.begin(), {.text = time + " s"});
    }
    plot_->setCursorMarks(std::move(marks));
}

QString TimeChart::valueText(std::size_t column, std::string_view unit, const History::Bucket& at,
                             const History::Bucket* pin) {
    const double low = at.low[column] - (pin != nullptr ? pin->high[column] : 0);
    const double high = at.high[column] - (pin != nullptr ? pin->low[column] : 0);
    if (std::isnan(low)) {
        return "–";
    }
    const auto text = [&](double value, int digits) {
        return pin != nullptr ? signedText(value, unit, digits) : quantityText(value, unit, digits);
    };
    const int digits = low == high ? 4 : 3;
    const QString values =
        text(low, digits) == text(high, digits) ? text(low, digits) : text(low, 3) + " … " + text(high, 3);
    return pin != nullptr ? "Δ " + values : values;
}

std::unique_ptr<LiveChart> makeLiveChart(RunController& run, const ChartSpec& spec) {
    switch (spec.kind) {
    case ChartKind::Shares:
        return makeSharesChart(run, spec);
    case ChartKind::HeatMap:
        return makeHeatMapChart(run, spec);
    case ChartKind::Portrait:
        return makePortraitChart(run, spec);
    case ChartKind::Spectrogram:
        return makeSpectrogramChart(run, spec);
    default:
        return makeLineChart(run, spec);
    }
}

} // namespace chaophone::ui
