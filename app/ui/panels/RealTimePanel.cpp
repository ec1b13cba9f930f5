#include "app/ui/panels/RealTimePanel.h"

#include "app/ui/base/ChartGrid.h"
#include "app/ui/base/ChipBar.h"
#include "app/ui/base/Controls.h"
#include "app/ui/base/Words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QPushButton>

#include "app/lab/export/ChartTables.h"
#include "app/ui/export/Exportable.h"
#include "app/ui/export/FigureDrawing.h"
#include "libphysics/system/Channels.h"
#include <QAction>
#include <QJsonArray>
#include <algorithm>
#include <utility>

namespace chaophone::ui {
namespace {

/// After this much drawing, the remaining charts wait for the next frame.
constexpr qint64 frameBudgetNanoseconds = 2'500'000;

/// A chart rests this many times as long as it took to draw, so a heavy one slows only itself.
constexpr qint64 restFactor = 4;

constexpr double ownSpan = 0;
constexpr double wholeRun = -1;

bool needsGhost(const Descriptor& descriptor, const ChartSpec& spec) {
    return std::ranges::any_of(descriptor.channels, [&](const ChannelGroup& group) {
        return group.needs == Companion::Ghost && std::ranges::count(spec.groups, group.key) > 0;
    });
}

} // namespace

RealTimePanel::RealTimePanel(Workbench& workbench, QWidget* parent) : QWidget(parent), workbench_(workbench) {
    (new QVBoxLayout(this))->setContentsMargins({});
    clock_.start();
    later_.setSingleShot(true);
    later_.setInterval(25);
    connect(&later_, &QTimer::timeout, this, &RealTimePanel::refreshSome);
    connect(&workbench.store, &ExperimentStore::systemChanged, this, &RealTimePanel::rebuild);
    connect(&workbench.store, &ExperimentStore::viewWanted, this, &RealTimePanel::saveView);
    connect(&workbench.store, &ExperimentStore::viewOpened, this, &RealTimePanel::restoreView);
    connect(&workbench.run, &RunController::runBegan, this, &RealTimePanel::restart);
    connect(&workbench.run, &RunController::stateChanged, this, &RealTimePanel::showChosen);
    connect(&workbench.run, &RunController::frameArrived, this, [this] {
        markStale();
        refreshSome();
    });
    rebuild();
}

void RealTimePanel::rebuild() {
    entries_.clear();
    delete std::exchange(content_, new QWidget);
    auto* chips = new ChipBar;
    grid_ = new ChartGrid(scaled(100));
    for (const ChartSpec& spec : workbench_.store.experiment().descriptor().charts) {
        const QString key = QString::fromStdString(spec.key);
        const bool on = chosen_.try_emplace(&spec, spec.shownAtFirst).first->second;
        const Entry& entry =
            entries_.emplace_back(Entry{&spec, makeLiveChart(workbench_.run, spec),
                                        chips->addChip(key, translated(spec.title), translated(spec.help), on)});
        QWidget* widget = entry.chart->widget();
        widget->setObjectName(key);
        widget->setAccessibleName(translated(spec.title));
        widget->installEventFilter(this);
        grid_->addChart(widget);
        makeExportable(entry);
        connect(entry.chip, &QPushButton::clicked, grid_, [this, widget] { grid_->bringIntoView(*widget); });
        if (spec.logarithmic && spec.kind == ChartKind::Lines) {
            offerLinearScale(entries_.back());
        }
        connect(entry.chip, &QPushButton::toggled, this, [this, &spec](bool checked) {
            chosen_[&spec] = checked;
            showChosen();
        });
        if (auto* plot = qobject_cast<Plot*>(widget)) {
            connect(plot, &Plot::pointerMoved, this, &RealTimePanel::showCursor);
            connect(plot, &Plot::pinned, this, [this](std::optional<double> time) {
                pin_ = time;
                showCursor();
            });
        }
    }
    chips->addControl(makeSpanChoice());
    QPushButton* keep = pushButton(tr("Keep as reference"),
                                   tr("Leaves the present curves, dimmed, under those of later runs."), "compact");
    keep->setObjectName("keep-reference");
    keep->setCheckable(true);
    connect(keep, &QPushButton::toggled, &workbench_.run, &RunController::keepReference);
    connect(&workbench_.store, &ExperimentStore::viewOpened, keep, [keep] { keep->setChecked(false); });
    chips->addControl(keep);
    grid_->widget()->installEventFilter(this);

    auto* column = new QVBoxLayout(content_);
    column->setContentsMargins(0, 4, 0, 4);
    column->setSpacing(2);
    auto* indented = new QHBoxLayout;
    indented->setContentsMargins(10, 0, 10, 0);
    indented->addWidget(chips);
    column->addLayout(indented);
    column->addWidget(grid_, 1);
    layout()->addWidget(content_);
    restart();
    showChosen();
}

void RealTimePanel::offerLinearScale(Entry& entry) {
    entry.linear = entry.chart->widget()->addAction(tr("&Linear scale"));
    entry.linear->setObjectName(QString::fromStdString(entry.spec->key) + "-linear");
    entry.linear->setCheckable(true);
    connect(entry.linear, &QAction::toggled, this, [this, &chart = *entry.chart](bool linear) {
        chart.setLinear(linear);
        markStale();
    });
}

QComboBox* RealTimePanel::makeSpanChoice() {
    span_ = new QComboBox;
    span_->setObjectName("span");
    span_->setAccessibleName(tr("Time span"));
    span_->setToolTip(tooltipText(tr("How much of the past the charts show.")));
    span_->addItem(tr("Usual span"), ownSpan);
    for (const double seconds : {1.0, 3.0, 10.0, 30.0, 60.0, 300.0, 1200.0, 3600.0}) {
        span_->addItem(tr("Last %1").arg(durationText(seconds)), seconds);
    }
    span_->addItem(tr("Whole run"), wholeRun);
    workbench_.run.setChartSpan(0);
    connect(span_, &QComboBox::currentIndexChanged, this, [this] {
        workbench_.run.setChartSpan(span_->currentData() == wholeRun ? HUGE_VAL : span_->currentData().toDouble());
        markStale();
    });
    return span_;
}

void RealTimePanel::makeExportable(const Entry& entry) {
    const ChartSpec& spec = *entry.spec;
    const LiveChart& shown = *entry.chart;
    const auto drawing = [this, &spec, &shown](QSize size) {
        // A chart of its own, which takes its colours from the theme of the export.
        const std::unique_ptr<LiveChart> chart = makeLiveChart(workbench_.run, spec);
        const std::unique_ptr<QWidget> unseen(chart->widget());
        chart->pick(shown.picked());
        chart->setLinear(shown.isLinear());
        chart->restart();
        // In the window a young run leaves room for its future, which on paper is waste.
        const double time = workbench_.run.frame().time;
        return drawingOf(chart->figure(time > 0 ? std::min(spanOf(spec), time) : spanOf(spec), printedPixels(size)),
                         size);
    };
    const auto table = [this, &spec, &shown](bool whole) {
        std::vector<Channel> picked;
        for (const QString& name : shown.picked()) {
            picked.push_back(channelNamed(workbench_.run.record().experiment, name.toStdString()));
        }
        const double visible = spec.kind == ChartKind::Shares ? 0 : spanOf(spec);
        return recomputedTable(workbench_, whole ? HUGE_VAL : visible,
                               [&spec, picked, signal = signalChannel(workbench_.store.experiment())](
                                   const SavedRun& run, Range times, const TextSink& write, const JobControl& job) {
                                   if (picked.empty()) {
                                       writeChartTable(run, spec, signal, times, write, job);
                                   } else {
                                       writeChannelTable(run, picked, times, write, job);
                                   }
                               });
    };
    new Exportable(*entry.chart->widget(), QString::fromStdString(spec.key),
                   {[this] { return Subject{workbench_.run.record().experiment}; }, drawing, table});
}

void RealTimePanel::saveView(QJsonObject& view) const {
    QJsonArray open;
    QJsonArray linear;
    for (const Entry& entry : entries_) {
        if (entry.chip->isChecked()) {
            open.push_back(QString::fromStdString(entry.spec->key));
        }
        if (entry.chart->isLinear()) {
            linear.push_back(QString::fromStdString(entry.spec->key));
        }
        if (const QStringList picked = entry.chart->picked(); !picked.empty()) {
            view[QString::fromStdString(entry.spec->key)] = QJsonArray::fromStringList(picked);
        }
    }
    view["charts"] = open;
    view["linear_charts"] = linear;
    view["span"] = span_->currentData().toDouble();
}

void RealTimePanel::restoreView(const QJsonObject& view) {
    for (const Entry& entry : entries_) {
        entry.chip->setChecked(view["charts"].isArray()
                                   ? view["charts"].toArray().contains(QString::fromStdString(entry.spec->key))
                                   : entry.spec->shownAtFirst);
        if (entry.linear != nullptr) {
            entry.linear->setChecked(view["linear_charts"].toArray().contains(QString::fromStdString(entry.spec->key)));
        }
        entry.chart->pick(view[QString::fromStdString(entry.spec->key)].toVariant().toStringList());
    }
    span_->setCurrentIndex(std::max(span_->findData(view["span"].toDouble()), 0));
}

double RealTimePanel::spanOf(const ChartSpec& spec) const {
    const double chosen = span_->currentData().toDouble();
    const double scale = workbench_.run.record().plan.timeScale();
    if (chosen == wholeRun) {
        return std::max(workbench_.run.frame().time, scale);
    }
    return chosen == ownSpan ? spec.span * scale : chosen;
}

void RealTimePanel::restart() {
    pin_.reset();
    for (const Entry& entry : entries_) {
        entry.chart->restart();
    }
    markStale();
}

void RealTimePanel::showChosen() {
    for (Entry& entry : entries_) {
        const bool offered =
            workbench_.run.hasGhost() || !needsGhost(workbench_.store.experiment().descriptor(), *entry.spec);
        entry.chip->setVisible(offered);
        grid_->setShown(entry.chart->widget(), offered && entry.chip->isChecked());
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
        if (before - start > frameBudgetNanoseconds || before < entry->dueAt) {
            later_.start();
            break;
        }
        entry->chart->refresh(spanOf(*entry->spec));
        entry->stale = false;
        entry->dueAt = before + restFactor * (clock_.nsecsElapsed() - before);
    }
    showCursor();
}

void RealTimePanel::showCursor() {
    LiveCursor cursor{.pin = pin_};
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
