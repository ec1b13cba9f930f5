#include "app/ui/panels/run/RealTimePanel.h"

#include "app/ui/base/ChartGrid.h"
#include "app/ui/base/ChipBar.h"
#include "app/ui/base/Controls.h"
#include "app/ui/base/Words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QPushButton>

#include "app/ui/base/Unfolding.h"
#include "app/ui/charts/figure/ChartFrame.h"
#include "app/ui/charts/live/DifferenceChart.h"
#include "app/ui/export/LiveExports.h"
#include <QAction>
#include <QJsonArray>
#include <QScopedValueRollback>
#include <algorithm>
#include <cmath>
#include <utility>

namespace chaophone::ui {
namespace {

/// A chart that would take the frame's drawing beyond this waits for the next, unless it is the first.
constexpr qint64 frameBudgetNanoseconds = 4'500'000;

/// A chart rests this many times as long as it took to draw, so a heavy one slows only itself.
constexpr qint64 restFactor = 4;

/// In the time scales of the system.
constexpr double firstSpan = 10;

constexpr double ownSpan = 0;
constexpr double wholeRun = -1;

bool needsGhost(const Descriptor& descriptor, const ChartSpec& spec) {
    return std::ranges::any_of(descriptor.channels, [&](const ChannelGroup& group) {
        return group.needs == Companion::Ghost && std::ranges::count(spec.groups, group.key) > 0;
    });
}

} // namespace

RealTimePanel::RealTimePanel(Workbench& workbench)
    : workbench_(workbench),
      unfold_(unfoldingChip("charts", tr("Charts"), tr("Shows or hides the choice of charts."))) {
    (new QVBoxLayout(this))->setContentsMargins({});
    clock_.start();
    later_.setSingleShot(true);
    later_.setInterval(25);
    connect(&later_, &QTimer::timeout, this, &RealTimePanel::refreshSome);
    connect(&workbench.store, &ExperimentStore::systemChanged, this, &RealTimePanel::rebuild);
    connect(&workbench.store, &ExperimentStore::viewWanted, this, &RealTimePanel::saveView);
    connect(&workbench.store, &ExperimentStore::viewOpened, this, &RealTimePanel::restoreView);
    connect(&workbench.store, &ExperimentStore::stepViewWanted, this, &RealTimePanel::saveStepView);
    connect(&workbench.store, &ExperimentStore::stepViewOpened, this, &RealTimePanel::restoreStepView);
    connect(&workbench.store, &ExperimentStore::recordingChanged, this, &RealTimePanel::showMeasured);
    connect(&workbench.run, &RunController::runBegan, this, &RealTimePanel::restart);
    connect(&workbench.run, &RunController::stateChanged, this, &RealTimePanel::showChosen);
    connect(&workbench.run, &RunController::frameArrived, this, [this] {
        markStale();
        refreshSome();
    });
    rebuild();
}

void RealTimePanel::showMeasured() {
    const RecordedMotion* measured = workbench_.run.history().measured();
    const Descriptor& descriptor = workbench_.store.experiment().descriptor();
    for (const Entry& entry : entries_) {
        const auto isInChart = [&](const RecordedMotion::Column& column) {
            return std::ranges::count(entry.spec->groups, descriptor.channels[column.channel.group].key) > 0;
        };
        if (measured != nullptr && entry.spec->kind == ChartKind::Lines &&
            std::ranges::any_of(measured->columns(), isInChart)) {
            entry.chip->setChecked(true);
            grid_->bringIntoView(*entry.chart->widget());
        }
    }
}

void RealTimePanel::rebuild() {
    entries_.clear();
    held_.clear();
    unfold_->setParent(this);
    delete std::exchange(content_, new QWidget);
    auto* chips = new ChipBar;
    grid_ = new ChartGrid(leastChartHeight());
    const Descriptor& descriptor = workbench_.store.experiment().descriptor();
    const auto add = [&](const ChartSpec& spec) {
        const bool on = chosen_.try_emplace(&spec, spec.shownAtFirst).first->second;
        QPushButton* chip =
            chips->addChip(QString::fromStdString(spec.key), translated(spec.title), translated(spec.help), on);
        addChart(spec, chip);
        connect(chip, &QPushButton::clicked, grid_,
                [this, widget = entries_.back().chart->widget()] { grid_->bringIntoView(*widget); });
        connect(chip, &QPushButton::toggled, this, [this, &spec](bool checked) {
            chosen_[&spec] = checked;
            if (!isFitting_) {
                chosenByHand_.insert(&workbench_.store.experiment().system());
                showChosen();
            }
        });
    };
    std::ranges::for_each(descriptor.charts, add);
    difference_ = differenceSpecOf(descriptor);
    if (difference_) {
        add(*difference_);
    }
    connect(grid_, &ChartGrid::resized, this, &RealTimePanel::showChosen);
    chips->addControl(makeSpanChoice());
    QPushButton* keep = pushButton(tr("Keep as reference"),
                                   tr("Leaves the present curves, dimmed, under those of later runs."), "compact");
    keep->setObjectName("keep-reference");
    keep->setCheckable(true);
    connect(keep, &QPushButton::clicked, this, [&run = workbench_.run](bool keeps) {
        const auto kept = keeps ? std::make_shared<RunRecord>(run.history().record()) : nullptr;
        if (kept) {
            kept->keptUntil = run.history().frame().end;
        }
        run.setReference(kept);
    });
    const auto followReference = [this, keep] { keep->setChecked(workbench_.run.history().reference() != nullptr); };
    connect(&workbench_.run, &RunController::frameArrived, keep, followReference);
    connect(&workbench_.run, &RunController::runBegan, keep, followReference);
    chips->addControl(keep);
    grid_->widget()->installEventFilter(this);

    auto* column = new QVBoxLayout(content_);
    column->setContentsMargins(0, 4, 0, 4);
    column->setSpacing(2);
    auto* indented = new QHBoxLayout;
    indented->setContentsMargins(10, 0, 10, 0);
    indented->addWidget(unfold_);
    indented->addWidget(chips, 1);
    indented->addStretch();
    unfoldWith(*unfold_, *chips);
    column->addLayout(indented);
    column->addWidget(grid_, 1);
    layout()->addWidget(content_);
    restart();
    showChosen();
}

void RealTimePanel::addChart(const ChartSpec& spec, QPushButton* chip, const QWidget* twin) {
    RunController& run = workbench_.run;
    const ChartSource& source = twin != nullptr ? run.history().second() : run.history();
    Entry& entry = entries_.emplace_back(
        Entry{.spec = &spec, .chart = makeLiveChart(run, source, spec), .chip = chip, .isOfSecond = twin != nullptr});
    QWidget* widget = entry.chart->widget();
    widget->setObjectName(QString::fromStdString(spec.key) + (entry.isOfSecond ? "-second" : ""));
    widget->setAccessibleName(entry.isOfSecond ? tr("%1 of the second run").arg(translated(spec.title))
                                               : translated(spec.title));
    widget->installEventFilter(this);
    grid_->addChart(widget, twin);
    new Exportable(*widget, widget->objectName(),
                   liveExportSource(run, source, spec, *entry.chart, [this, &spec] { return spanOf(spec); }));
    if (spec.logarithmic && spec.kind == ChartKind::Lines) {
        offerLinearScale(entry);
    }
    if (auto* plot = qobject_cast<Plot*>(widget)) {
        followPlot(*plot, *entry.chart);
    }
}

void RealTimePanel::addTwins() {
    const std::size_t count = std::ranges::any_of(entries_, &Entry::isOfSecond) ? 0 : entries_.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (isOfOneRun(entries_[i].spec->kind)) {
            addChart(*entries_[i].spec, entries_[i].chip, entries_[i].chart->widget());
            entries_.back().chart->setLinear(entries_[i].chart->isLinear());
        }
    }
}

void RealTimePanel::followPlot(Plot& plot, LiveChart& chart) {
    connect(&plot, &Plot::pointerMoved, this, &RealTimePanel::showCursor);
    connect(&plot, &Plot::pinned, this, [this](std::optional<double> time) {
        pin_ = time;
        stretch_.reset();
        showCursor();
    });
    connect(&plot, &Plot::stretchChosen, this, [this](Range times) {
        stretch_ = times;
        showCursor();
    });
    connect(&plot, &Plot::zoomed, this, [this, &plot, &chart](Range times, Range values) {
        const double moved = std::abs(plot.pixelOf({0, values.min}).y() - plot.dataArea().bottom() - 1) +
                             std::abs(plot.pixelOf({0, values.max}).y() - plot.dataArea().top());
        const bool isUsable = values.size() > 1e-12 * std::abs(values.max) && std::isnormal(values.size() * 1e20);
        zoomTo(chart, times, moved > 0.5 && isUsable ? values : chart.zoom().values);
    });
    connect(&plot, &Plot::zoomReset, this, [this] { holdRanges({}); });
}

void RealTimePanel::holdRanges(HeldRanges held) {
    held_ = std::move(held);
    for (const Entry& entry : entries_) {
        entry.chart->setZoom(held_.contains(entry.key()) ? held_.at(entry.key()) : LiveZoom());
    }
    markStale();
}

/// All charts keep to the same times.
void RealTimePanel::zoomTo(LiveChart& chart, Range times, std::optional<Range> values) {
    const double length = std::clamp(times.size(), workbench_.run.history().record().plan.grid().at(4), 1e9);
    // Some of the run stays in view.
    const double start = std::max(std::min(times.min, workbench_.run.history().frame().end - length / 4), 0.0);
    for (const Entry& entry : entries_) {
        entry.chart->setZoom({Range{start, start + length},
                              entry.chart.get() == &chart ? values : entry.chart->zoom().values,
                              entry.chart->zoom().curves});
    }
    markStale();
    refreshSome();
}

void RealTimePanel::offerLinearScale(Entry& entry) {
    entry.linear = entry.chart->widget()->addAction(tr("&Linear scale"));
    entry.linear->setObjectName(entry.key() + "-linear");
    entry.linear->setCheckable(true);
    connect(entry.linear, &QAction::toggled, this, [this, &chart = *entry.chart](bool linear) {
        chart.setLinear(linear);
        chart.setZoom({chart.zoom().times, {}, chart.zoom().curves});
        markStale();
    });
}

QComboBox* RealTimePanel::makeSpanChoice() {
    span_ = new QComboBox;
    span_->setObjectName("span");
    span_->setAccessibleName(tr("Time span"));
    span_->setToolTip(tooltipText(tr("How much of the past the charts show. Over a chart the wheel zooms, a drag gives "
                                     "the slope, and with Shift it pans. A double click goes back.")));
    span_->addItem(tr("Usual span"), ownSpan);
    for (const double seconds : {1.0, 3.0, 10.0, 30.0, 60.0, 300.0, 1200.0, 3600.0}) {
        span_->addItem(tr("Last %1").arg(spanText(seconds, workbench_.store.experiment().descriptor())), seconds);
    }
    span_->addItem(tr("Whole run"), wholeRun);
    workbench_.run.setChartSpan(0);
    connect(span_, &QComboBox::currentIndexChanged, this, [this] {
        workbench_.run.setChartSpan(span_->currentData() == wholeRun ? HUGE_VAL : span_->currentData().toDouble());
        holdRanges({});
    });
    return span_;
}

void RealTimePanel::saveView(QJsonObject& view) const {
    QJsonArray open;
    QJsonArray linear;
    for (const Entry& entry : entries_) {
        if (entry.chip->isChecked() && !entry.isOfSecond) {
            open.push_back(entry.key());
        }
        if (entry.chart->isLinear() && !entry.isOfSecond) {
            linear.push_back(entry.key());
        }
        if (const QStringList picked = entry.chart->picked(); !picked.empty()) {
            view[entry.key()] = QJsonArray::fromStringList(picked);
        }
    }
    view["charts"] = open;
    view["charts_fitted"] = !chosenByHand_.contains(&workbench_.store.experiment().system());
    view["linear_charts"] = linear;
    view["span"] = span_->currentData().toDouble();
    view["ranges"] = jsonOfHeldRanges(held_);
}

void RealTimePanel::chooseCharts(const QJsonObject& view) {
    for (const Entry& entry : entries_) {
        entry.chip->setChecked(view["charts"].isArray() ? view["charts"].toArray().contains(entry.key())
                                                        : entry.spec->shownAtFirst);
        const bool isLinear = view["linear_charts"].isArray() ? view["linear_charts"].toArray().contains(entry.key())
                                                              : entry.spec->kind == ChartKind::Shares;
        if (entry.linear != nullptr) {
            entry.linear->setChecked(isLinear);
        } else if (entry.spec->kind == ChartKind::Shares) {
            entry.chart->setLinear(isLinear);
        }
        entry.chart->pick(view[entry.key()].toVariant().toStringList());
    }
    span_->setCurrentIndex(std::max(span_->findData(view["span"].toDouble()), 0));
    holdRanges(readHeldRanges(view["ranges"].toObject()));
}

void RealTimePanel::restoreView(const QJsonObject& view) {
    chooseCharts(view);
    chosenByHand_.clear();
    if (view["charts"].isArray() && !view["charts_fitted"].toBool()) {
        chosenByHand_.insert(&workbench_.store.experiment().system());
    }
    showChosen();
}

/// It holds the axes as they are now. Time is left free in a chart that has begun to scroll.
void RealTimePanel::saveStepView(QJsonObject& view) const {
    saveView(view);
    view.remove("charts_fitted");
    HeldRanges shown;
    for (const Entry& entry : entries_) {
        const auto* plot = qobject_cast<const Plot*>(entry.chart->widget());
        if (plot != nullptr && !plot->isHidden() && !entry.isOfSecond) {
            const Figure figure = entry.chart->figure(spanOf(*entry.spec), plot->dataArea().size());
            const bool keepsTimes = entry.chart->zoom().times || figure.x.range.min == 0;
            if (figure.waiting.isEmpty()) {
                shown[entry.key()] = {keepsTimes ? std::optional(figure.x.range) : std::nullopt, figure.y.range,
                                      entry.chart->zoom().curves};
            }
        }
    }
    view["ranges"] = jsonOfHeldRanges(shown);
}

void RealTimePanel::restoreStepView(const QJsonObject& view) {
    QJsonObject whole;
    saveView(whole);
    whole.remove("ranges");
    for (const QString& key : view.keys()) {
        whole[key] = view[key];
    }
    chooseCharts(whole);
    QStringList lacking = view["charts"].toVariant().toStringList() + view["ranges"].toObject().keys();
    for (const Entry& entry : entries_) {
        lacking.removeAll(entry.key());
    }
    if (!lacking.empty()) {
        workbench_.store.warnOf({lackOfChart(lacking.front())});
    }
}

double RealTimePanel::spanOf(const ChartSpec& spec) const {
    const double chosen = span_->currentData().toDouble();
    const double scale = workbench_.run.history().record().plan.timeScale();
    if (chosen == wholeRun) {
        return std::max(workbench_.run.history().frame().time, scale);
    }
    if (chosen != ownSpan) {
        return chosen;
    }
    // A long chart begins short and doubles, or its first seconds would be a blur. But a text that states a span gets
    // it, and so do curves that are there from the start.
    const RunHistory& history = workbench_.run.history();
    const bool isWhole = !history.record().experiment.descriptor().sourceText.empty() ||
                         history.reference() != nullptr || history.measured() != nullptr;
    const double doublings = std::max(std::ceil(std::log2(history.frame().end / (firstSpan * scale))), 0.0);
    return scale * (isWhole ? spec.span : std::min(spec.span, firstSpan * std::exp2(doublings)));
}

void RealTimePanel::restart() {
    pin_.reset();
    stretch_.reset();
    if (isCompared()) {
        addTwins();
    }
    holdRanges(held_);
    for (const Entry& entry : entries_) {
        entry.chart->restart();
    }
}

bool RealTimePanel::isOffered(const ChartSpec& spec) const {
    if (spec.key == differenceKey) {
        return isCompared();
    }
    return workbench_.run.hasGhost() || !needsGhost(workbench_.store.experiment().descriptor(), spec);
}

void RealTimePanel::fitToRoom() {
    const QScopedValueRollback fitting(isFitting_, true);
    const Descriptor& descriptor = workbench_.store.experiment().descriptor();
    // What --export writes must not depend on the size of a window that nobody sees.
    int room = window()->testAttribute(Qt::WA_DontShowOnScreen) ? INT_MAX : grid_->capacity();
    // Whoever starts the ghost wants its chart.
    for (const bool ofGhost : {true, false}) {
        for (const Entry& entry : entries_) {
            if (!entry.isOfSecond && needsGhost(descriptor, *entry.spec) == ofGhost) {
                const int needed = !isOffered(*entry.spec) ? 0 : isCompared() && isOfOneRun(entry.spec->kind) ? 2 : 1;
                entry.chip->setChecked(entry.spec->shownAtFirst && (needed <= room || room == grid_->capacity()));
                room -= entry.chip->isChecked() ? needed : 0;
            }
        }
    }
}

void RealTimePanel::showChosen() {
    if (!chosenByHand_.contains(&workbench_.store.experiment().system())) {
        fitToRoom();
    }
    for (Entry& entry : entries_) {
        const bool offered = isOffered(*entry.spec);
        entry.chip->setVisible(offered);
        grid_->setShown(entry.chart->widget(),
                        offered && entry.chip->isChecked() && (!entry.isOfSecond || isCompared()));
        if (!std::exchange(entry.offered, offered) && offered) {
            grid_->bringIntoView(*entry.chart->widget());
        }
    }
}

bool RealTimePanel::eventFilter(QObject* watched, QEvent* event) {
    // A chart that comes into view, by a chip, a tab or scrolling, has been skipped until now.
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show || event->type() == QEvent::Move) {
        markStale();
    }
    return QWidget::eventFilter(watched, event);
}

void RealTimePanel::markStale() {
    for (Entry& entry : entries_) {
        entry.stale = true;
    }
    later_.start();
}

void RealTimePanel::refreshSome() {
    std::vector<Entry*> waiting;
    for (Entry& entry : entries_) {
        if (entry.stale && isOnScreen(*entry.chart->widget())) {
            waiting.push_back(&entry);
        }
    }
    std::ranges::sort(waiting, {}, &Entry::dueAt);
    const qint64 start = clock_.nsecsElapsed();
    for (Entry* entry : waiting) {
        const qint64 before = clock_.nsecsElapsed();
        if ((entry != waiting.front() && before - start + entry->cost > frameBudgetNanoseconds) ||
            before < entry->dueAt) {
            later_.start();
            break;
        }
        entry->chart->refresh(spanOf(*entry->spec));
        entry->stale = false;
        entry->cost = clock_.nsecsElapsed() - before;
        entry->dueAt = before + restFactor * entry->cost;
    }
    showCursor();
}

void RealTimePanel::showCursor() {
    LiveCursor cursor{.pin = pin_, .stretch = stretch_};
    for (const Entry& entry : entries_) {
        if (const auto* plot = qobject_cast<const Plot*>(entry.chart->widget())) {
            if (const std::optional<QPointF> pointer = plot->pointer()) {
                cursor.time = pointer->x();
            }
        }
    }
    for (const Entry& entry : entries_) {
        if (!entry.chart->widget()->isHidden()) {
            entry.chart->showCursor(cursor);
        }
    }
}

} // namespace chaophone::ui
