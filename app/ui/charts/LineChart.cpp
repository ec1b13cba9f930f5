#include "app/ui/charts/LineChart.h"

#include "app/ui/base/Words.h"
#include "app/ui/charts/CurveBuilder.h"
#include "app/ui/charts/Extent.h"
#include "libanalysis/Lyapunov.h"
#include "libphysics/system/Channels.h"
#include "libphysics/text/Units.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace chaophone::ui {
namespace {

class LineChart final : public TimeChart {
public:
    using TimeChart::TimeChart;

    void restart() override {
        range_.reset();
        series_ = seriesOf(record());
        const Experiment& experiment = record().experiment;
        const ChannelGroup& group = experiment.descriptor().channels[chartChannels(experiment, spec()).front().group];
        available_ = group.count ? group.count(experiment.parameters()) : series_.size();
        unit_ = spec().kind == ChartKind::Exponent ? "1/s" : group.unit;
        wraps_ = group.wraps;
    }

    [[nodiscard]] bool isLinear() const override { return linear_; }

    void setLinear(bool linear) override {
        linear_ = linear;
        range_.reset();
    }

private:
    [[nodiscard]] bool isLogarithmic() const { return spec().logarithmic && !linear_; }

    struct Series {
        std::size_t column;
        Key key;
    };

    [[nodiscard]] std::vector<Series> seriesOf(const RunRecord& run) const {
        if (spec().kind == ChartKind::Exponent) {
            const Message sliding(TR("chart", "Last %1"),
                                  {durationText(slidingWindow * run.plan.timeScale()).toStdString()});
            return {{run.plan.overallExponentColumn(), {seriesColour(1, 2), translated(TR("chart", "Whole run"))}},
                    {run.plan.slidingExponentColumn(), {seriesColour(0, 2), translated(sliding)}}};
        }
        const std::vector<Channel> shown = chartChannels(run.experiment, spec());
        const ChannelGroup& group = run.experiment.descriptor().channels[shown.front().group];
        std::vector<Series> series;
        for (const Channel channel : shown) {
            QColor colour = group.count ? seriesColour(channel.index, group.count(run.experiment.parameters()))
                                        : seriesColour(series.size(), shown.size());
            // A second family shares the first one's colours, dimmed.
            colour = group.count && channel.group != shown.front().group ? colour.darker(190) : colour;
            series.push_back({run.plan.columnOf(channel),
                              {group.needs == Companion::Ghost ? theme().ghost : colour,
                               translated(channelLabel(run.experiment.descriptor(), channel))}});
        }
        return series;
    }

    void describe(Heading& heading) const {
        if (series_.size() <= Heading::mostKeys) {
            std::ranges::transform(series_, std::back_inserter(heading.legend), &Series::key);
            return;
        }
        heading.scale = {ColourMap::Series, series_.front().key.text, QString::number(available_)};
        if (series_.size() < available_) {
            heading.remark = translated({spec().prefersLowest ? TR("chart", "the first %1") : TR("chart", "%1 of them"),
                                         {std::to_string(series_.size())}});
        }
    }

    [[nodiscard]] std::vector<QPolygonF> curvesOf(const RunRecord& run, const History::Reading& reading,
                                                  const std::vector<Series>& series, double secondsPerPixel) const {
        const std::vector<Channel> energies = channelsOf(run.experiment, &Roles::energy);
        const double floorShare = energies.empty() ? 0 : spec().energyFloor;
        const std::size_t energy = energies.empty() ? 0 : run.plan.columnOf(energies.front());
        const double toShown = inShownUnit(1, unit_);
        std::vector<CurveBuilder> builders(series.size(), CurveBuilder(secondsPerPixel));
        const History::Bucket* before = nullptr;
        for (const History::Bucket& bucket : reading.buckets) {
            const double floor =
                isLogarithmic() ? (floorShare > 0 ? floorShare * std::abs(bucket.low[energy]) : 0) : -HUGE_VAL;
            for (std::size_t i = 0; i < series.size(); ++i) {
                const double low = bucket.low[series[i].column];
                const double high = bucket.high[series[i].column];
                // An angle that passes the top leaves by one edge and comes back by the other.
                if (wraps_ && before != nullptr && low == high &&
                    std::abs(high - before->high[series[i].column]) > std::numbers::pi) {
                    builders[i].add(bucket.time, noValue);
                }
                builders[i].add(bucket.time, high > floor ? high * toShown : noValue);
                if (low < high && low > floor) {
                    builders[i].add(bucket.time, low * toShown);
                }
            }
            before = &bucket;
        }
        std::vector<QPolygonF> curves(builders.size());
        std::ranges::transform(builders, curves.begin(), &CurveBuilder::finish);
        return curves;
    }

    /// The kept run may have had another number of masses, so its series are chosen anew.
    void addReference(Figure& figure, const RunRecord& kept, double secondsPerPixel) const {
        const std::vector<Series> series = seriesOf(kept);
        const std::vector<QPolygonF> curves =
            curvesOf(kept, kept.samples.read(figure.x.range), series, secondsPerPixel);
        for (std::size_t i = 0; i < series.size(); ++i) {
            QColor dimmed = series[i].key.colour;
            dimmed.setAlpha(70);
            figure.curves.push_back({dimmed, curves[i]});
        }
    }

    void draw(Figure& figure, QSize pixels) override {
        const double secondsPerPixel = figure.x.range.size() / pixels.width();
        describe(figure.heading);
        const std::vector<QPolygonF> curves = curvesOf(record(), visiblePast(figure), series_, secondsPerPixel);
        for (std::size_t i = 0; i < series_.size(); ++i) {
            figure.curves.push_back({series_[i].key.colour, curves[i]});
        }
        if (const RunRecord* kept = source().reference()) {
            addReference(figure, *kept, secondsPerPixel);
            figure.heading.remark = translated(TR("chart", "dimmed: the reference"));
        }
        figure.y = {axisTitle(translated(spec().axis), unit_), chooseRange(figure), isLogarithmic()};
    }

    Range chooseRange(const Figure& figure) {
        Extent extent(isLogarithmic());
        double from = 0;
        if (spec().kind == ChartKind::Exponent) {
            from = settlingTime * record().plan.timeScale();
            extent.include(0);
        }
        bool hasData = false;
        for (const Curve& curve : figure.curves) {
            for (const QPointF& point : curve.points) {
                if (point.x() >= from) {
                    extent.include(point.y());
                    hasData = true;
                }
            }
        }
        if (!hasData && spec().kind == ChartKind::Exponent) {
            return {-0.5 / record().plan.timeScale(), 3 / record().plan.timeScale()};
        }
        const Range range = extent.steadyRange(range_);
        range_ = hasData ? std::optional(range) : std::nullopt;
        return range;
    }

    /// Of many series, the one nearest to the pointer, or the first few if the pointer is over another chart.
    [[nodiscard]] std::span<const Series> seriesToRead(const History::Bucket& at) const {
        const std::optional<QPointF> pointer = plot().pointer();
        if (series_.size() <= Heading::mostKeys) {
            return series_;
        }
        if (!pointer) {
            return std::span(series_).first(3);
        }
        const auto distance = [&](const Series& series) {
            const QPointF value(pointer->x(), inShownUnit(at.high[series.column], unit_));
            const double gap = std::abs(plot().pixelOf(value).y() - plot().pixelOf(*pointer).y());
            return std::isnan(gap) ? HUGE_VAL : gap;
        };
        return {&*std::ranges::min_element(series_, {}, distance), 1};
    }

    [[nodiscard]] std::vector<Key> read(const History::Bucket& at, const History::Bucket* pin) const override {
        // Where there is a legend, the colour is name enough.
        const bool named = series_.size() > Heading::mostKeys;
        std::vector<Key> lines;
        for (const Series& series : seriesToRead(at)) {
            lines.push_back({series.key.colour,
                             (named ? series.key.text + "  " : QString()) + valueText(series.column, unit_, at, pin)});
        }
        return lines;
    }

    std::vector<Series> series_;
    std::size_t available_ = 0;
    std::string unit_;
    bool wraps_ = false;
    bool linear_ = false;
    std::optional<Range> range_;
};

} // namespace

std::unique_ptr<LiveChart> makeLineChart(const ChartSource& source, const ChartSpec& spec) {
    return std::make_unique<LineChart>(source, spec);
}

} // namespace chaophone::ui
