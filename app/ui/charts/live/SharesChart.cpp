#include "app/ui/charts/live/SharesChart.h"

#include "app/ui/base/Controls.h"
#include "app/ui/base/Lettering.h"
#include "app/ui/base/Words.h"
#include "app/ui/charts/figure/ChartFrame.h"
#include "app/ui/charts/figure/FigurePainter.h"
#include "app/ui/charts/figure/Ticks.h"
#include "libanalysis/measures/Participation.h"
#include "libphysics/system/Channels.h"
#include "libphysics/text/Spelling.h"
#include <QPushButton>

#include <QBarSeries>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QMouseEvent>
#include <QValueAxis>

#include <cmath>
#include <utility>

namespace chaophone::ui {
namespace {

/// Qt Charts draws the bars. The axes are painted like those of the other charts, because its own logarithmic labels
/// shrink to "…" at this height.
class SharesView final : public QChartView {
public:
    SharesView(RunController& run, const ChartSource& source, const ChartSpec& spec)
        : run_(run), source_(source), spec_(spec) {
        setFrameShape(QFrame::NoFrame);
        setBackgroundBrush(theme().panel);
        setViewportUpdateMode(FullViewportUpdate);
        setInteractive(false);
        viewport()->setMouseTracking(true);
        chart()->legend()->hide();
        chart()->setBackgroundVisible(false);
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->setMargins({});
        chart()->setMinimumSize(1, 1);

        series_->setBarWidth(1);
        chart()->addSeries(series_);
        for (const auto& [axis, side] : {std::pair{across_, Qt::AlignBottom}, std::pair{upward_, Qt::AlignLeft}}) {
            axis->setVisible(false);
            chart()->addAxis(axis, side);
            series_->attachAxis(axis);
        }
        decades_->setObjectName(QString::fromStdString(spec.key) + "-decades");
        decades_->setCheckable(true);
        decades_->setParent(this);
        decades_->hide();
        connect(decades_, &QPushButton::toggled, this, [this] {
            if (!members_.empty()) {
                fitAxes();
                refresh();
            }
        });
    }

    [[nodiscard]] QPushButton& decades() const { return *decades_; }

    void restart() {
        members_ = channelsOf(source_.record().experiment, spec_.groups.front());
        perBar_ = (members_.size() + mostBars - 1) / mostBars;
        const std::size_t count = (members_.size() + perBar_ - 1) / perBar_;
        if (barCount() != count) {
            // Only a set can have a colour, so each bar is a set of its own, side by side in one category.
            QList<QBarSet*> sets;
            for (std::size_t bar = 0; bar < count; ++bar) {
                sets.append(new QBarSet({}));
                sets.back()->append(0);
                sets.back()->setBrush(modeColour(bar * perBar_));
                sets.back()->setPen(Qt::NoPen);
            }
            series_->clear();
            series_->append(sets);
            chosen_.reset();
        }
        across_->setRange(-0.5, static_cast<double>(members_.size()) / static_cast<double>(count * perBar_) - 0.5);
        fitAxes();
    }

    void refresh() {
        const QList<QBarSet*> sets = series_->barSets();
        for (qsizetype bar = 0; bar < sets.size(); ++bar) {
            const double share = shareOf(largestIn(static_cast<std::size_t>(bar)));
            sets[bar]->replace(0, std::clamp(AxisMap(yAxis(), 0, 1).pixelOf(heightOf(share)), 0.0, 1.0));
        }
        decades_->setVisible(!isWaiting() && !isPresenting());
        viewport()->update();
    }

    /// With a bar for every mode, however many.
    [[nodiscard]] Figure figure() const {
        Figure figure{.heading = heading(), .x = xAxis(), .y = yAxis()};
        figure.x.title = translated(TR("chart", "Mode"));
        figure.y.title = yTitle();
        const double half = members_.size() > mostBars ? 0.5 : 0.36;
        for (std::size_t member = 0; member < members_.size(); ++member) {
            const auto middle = static_cast<double>(member + 1);
            figure.bars.push_back({{middle - half, middle + half}, heightOf(shareOf(member)), modeColour(member)});
        }
        return figure;
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QChartView::resizeEvent(event);
        chart()->setPlotArea(dataArea());
        decades_->setGeometry(QRect(QPoint(width() - decades_->sizeHint().width() - 10, 0), decades_->sizeHint()));
        fitAxes();
    }

    void drawBackground(QPainter* painter, const QRectF& rect) override {
        QChartView::drawBackground(painter, rect);
        if (isWaiting()) {
            return;
        }
        const QRect area = dataArea();
        painter->setFont(smallFont());
        painter->setPen(theme().muted);
        const AxisMap rows(yAxis(), area.bottom() + 1, area.top());
        paintGrid(*painter, area);
        for (const Tick& tick : levels_) {
            const int y = qRound(rows.pixelOf(tick.value));
            paintLine(*painter, QRect(0, y - scaled(8), area.left() - 5, scaled(16)), Qt::AlignRight | Qt::AlignVCenter,
                      tick.label);
        }
        for (const Tick& tick : ticksOf(xAxis(), area.width(), scaled(30))) {
            paintLine(*painter, QRect(qRound(columns().pixelOf(tick.value)) - 20, area.bottom() + 4, 40, scaled(16)),
                      Qt::AlignHCenter, tick.label);
        }
        painter->fillRect(area.left(), area.bottom() + 1, area.width(), 1, theme().line);
    }

    void drawForeground(QPainter* painter, const QRectF& /*rect*/) override {
        paintHeading(*painter, dataArea(), heading(),
                     chartMargins().right() - 14 - (decades_->isHidden() ? 0 : decades_->width()));
        if (isWaiting()) {
            paintWaiting(*painter, dataArea(), waitingLineOf(spec_, source_));
            return;
        }
        paintGaps(*painter);
        paintAxisTitles(*painter, dataArea(), translated(TR("chart", "Mode")), yTitle());
        if (chosen_) {
            const std::size_t member = largestIn(*chosen_);

            paintReadout(*painter, dataArea(), columns().pixelOf(static_cast<double>(member + 1)),
                         {{modeColour(member), readingOf(member)},
                          {.text = spec_.clickSettings.empty() ? translated(TR("chart", "of the total energy"))
                                                               : translated(TR("chart", "Click to strike it"))}});
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        chosen_.reset();
        if (dataArea().contains(event->pos())) {
            const auto member = static_cast<std::size_t>(std::max(columns().valueAt(event->position().x()) - 0.5, 0.0));
            chosen_ = std::min(member, members_.size() - 1) / perBar_;
        }
        viewport()->setCursor(chosen_ && !spec_.clickSettings.empty() ? Qt::PointingHandCursor : Qt::ArrowCursor);
        viewport()->update();
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        mouseMoveEvent(event);
        if (event->button() == Qt::LeftButton) {
            strikeChosen();
        }
    }

    void leaveEvent(QEvent* /*event*/) override {
        chosen_.reset();
        viewport()->update();
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void keyPressEvent(QKeyEvent* event) override {
        const auto count = barCount();
        if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
            chosen_ = chosen_ ? (*chosen_ + (event->key() == Qt::Key_Left ? count - 1 : 1)) % count : 0;
            setAccessibleDescription(readingOf(largestIn(*chosen_)));
            viewport()->update();
        } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            strikeChosen();
        } else {
            event->ignore();
        }
    }

private:
    /// Beyond this a bar stands for several neighbours, and shows the largest.
    static constexpr std::size_t mostBars = 64;

    [[nodiscard]] Heading heading() const {
        const std::optional<double> sharing = participationNumber(source_.frame().shares);
        return {titleOf(spec_, source_), sharing ? translated({TR("chart", "%1 modes share the energy"),
                                                               {quantityText(*sharing, "").toStdString()}})
                                                 : QString()};
    }

    [[nodiscard]] QString readingOf(std::size_t member) const {
        return translated(channelLabel(run_.experiment().descriptor(), members_[member])) + "  " +
               quantityText(100 * shareOf(member), "%");
    }

    [[nodiscard]] std::size_t barCount() const { return static_cast<std::size_t>(series_->count()); }
    [[nodiscard]] QRect dataArea() const { return rect().marginsRemoved(chartMargins()); }
    [[nodiscard]] Axis xAxis() const {
        return {.range = {0.5, static_cast<double>(members_.size()) + 0.5}, .wholeNumbers = true};
    }
    [[nodiscard]] bool isWaiting() const {
        return source_.frame().energy == 0 && !waitingLineOf(spec_, source_).isEmpty();
    }
    [[nodiscard]] Axis yAxis() const {
        return decades_->isChecked() ? Axis{.range = {spec_.energyFloor, 1}, .logarithmic = true}
                                     : Axis{.range = {0, 100}};
    }
    [[nodiscard]] QString yTitle() const { return axisTitle(translated(spec_.axis), decades_->isChecked() ? "" : "%"); }
    [[nodiscard]] double heightOf(double share) const {
        return decades_->isChecked() ? std::max(share, spec_.energyFloor) : 100 * share;
    }
    void fitAxes() {
        upward_->setRange(0, 1);
        levels_ = ticksOf(yAxis(), dataArea().height(), scaled(19));
    }
    [[nodiscard]] AxisMap columns() const { return {xAxis(), QRectF(dataArea()).left(), QRectF(dataArea()).right()}; }

    [[nodiscard]] double shareOf(std::size_t member) const {
        const Frame& frame = source_.frame();
        return member < frame.shares.size() && frame.energy != 0 ? frame.shares[member] / std::abs(frame.energy) : 0;
    }

    [[nodiscard]] std::size_t largestIn(std::size_t bar) const {
        std::size_t largest = bar * perBar_;
        for (std::size_t member = largest; member < (bar + 1) * perBar_; ++member) {
            largest = shareOf(member) > shareOf(largest) ? member : largest;
        }
        return largest;
    }

    /// The sets of one category touch each other, so the gaps are painted over them, and the grid over the gaps.
    void paintGaps(QPainter& painter) const {
        const QRect area = dataArea();
        const double pitch = columns().pixelOf(static_cast<double>(perBar_)) - columns().pixelOf(0);
        const int gap = pitch < 4 ? 0 : qRound(std::max(0.2 * pitch, pitch - 44));
        for (std::size_t edge = 0; edge <= barCount(); ++edge) {
            const QRect strip(qRound(area.left() + pitch * static_cast<double>(edge) - gap / 2.0), area.top(), gap,
                              area.height());
            painter.fillRect(strip & area, theme().panel);
            paintGrid(painter, strip & area);
        }
    }

    void paintGrid(QPainter& painter, const QRect& strip) const {
        const AxisMap rows(yAxis(), dataArea().bottom() + 1, dataArea().top());
        for (const Tick& tick : levels_) {
            painter.fillRect(strip.left(), qRound(rows.pixelOf(tick.value)), strip.width(), 1, theme().grid);
        }
    }

    void strikeChosen() {
        if (!chosen_ || spec_.clickSettings.empty()) {
            return;
        }
        std::vector<Setting> settings = spec_.clickSettings;
        for (Setting& setting : settings) {
            setting.text = replacedAll(setting.text, "#", std::to_string(largestIn(*chosen_) + 1));
        }
        run_.strikeWith(settings);
    }

    RunController& run_;
    const ChartSource& source_;
    const ChartSpec& spec_;
    QBarSeries* series_ = new QBarSeries;
    QValueAxis* across_ = new QValueAxis;
    QValueAxis* upward_ = new QValueAxis;
    QPushButton* decades_ = pushButton(
        translated(TR("chart", "Log")),
        translated(TR("chart", "Spreads the scale over twelve decades, so that the faintest modes show.")), "chip");
    std::vector<Channel> members_;
    std::vector<Tick> levels_;
    std::size_t perBar_ = 1;
    std::optional<std::size_t> chosen_;
};

class SharesChart final : public LiveChart {
public:
    SharesChart(RunController& run, const ChartSource& source, const ChartSpec& spec)
        : view_(new SharesView(run, source, spec)) {}

    [[nodiscard]] QWidget* widget() const override { return view_; }
    void restart() override { view_->restart(); }
    [[nodiscard]] bool isLinear() const override { return !view_->decades().isChecked(); }
    void setLinear(bool linear) override { view_->decades().setChecked(!linear); }
    void refresh(double /*span*/) override { view_->refresh(); }
    [[nodiscard]] Figure figure(double /*span*/, QSize /*pixels*/) override { return view_->figure(); }

private:
    SharesView* view_;
};

} // namespace

std::unique_ptr<LiveChart> makeSharesChart(RunController& run, const ChartSource& source, const ChartSpec& spec) {
    return std::make_unique<SharesChart>(run, source, spec);
}

} // namespace chaophone::ui
