#include "app/ui/panels/AnimationPanel.h"

#include "app/ui/base/Controls.h"
#include "app/ui/base/Theme.h"
#include "app/ui/base/Words.h"
#include "app/ui/panels/Timeline.h"
#include "app/ui/scene/SceneView.h"
#include "libphysics/system/Channels.h"

#include <QBoxLayout>
#include <QToolButton>

#include "app/lab/export/ChartTables.h"
#include "app/ui/export/Exportable.h"
#include "app/ui/export/SceneDrawing.h"
#include <algorithm>
#include <cmath>

namespace chaophone::ui {

AnimationPanel::AnimationPanel(Workbench& workbench, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      workbench_(workbench),
      time_(makeReadout("time", tr("Time since the strike"))),
      energy_(makeReadout("energy-readout", tr("Energy of the system"))),
      error_(makeReadout("error-readout", tr("Share of the energy that the computation has made up or lost"))),
      ghost_(makeReadout("ghost-readout", tr("Distance between the system and its ghost"))),
      remark_(plainLabel()),
      ghostRow_(new QWidget) {
    auto* view = new SceneView(workbench.run);
    connect(actions.fit, &QAction::triggered, view, &SceneView::fit);
    new Exportable(
        *view, "animation",
        {.subject = [&workbench] { return Subject{workbench.run.record().experiment}; },
         .drawing =
             [&workbench, view](QSize size) {
                 const Frame& frame = workbench.run.frame();
                 return drawingOf(frame.scene, view->camera(), size,
                                  timeReadout(frame.time, workbench.run.record().plan.timeScale()), frame.energy);
             },
         .table =
             [&workbench](bool whole) { return recomputedTable(workbench, whole ? HUGE_VAL : 0, writeMotionTable); }});

    auto* readouts = new QHBoxLayout;
    readouts->setContentsMargins(10, 0, 10, 0);
    readouts->addWidget(steadied(time_), 4);
    readouts->addWidget(steadied(energy_), 4);
    readouts->addWidget(steadied(error_), 5);
    readouts->addWidget(actionButton(actions.fit));

    auto* ghostLayout = new QHBoxLayout(ghostRow_);
    ghostLayout->setContentsMargins(10, 0, 10, 0);
    ghostLayout->addWidget(steadied(ghost_), 1);
    ghostLayout->addWidget(actionButton(actions.restartGhost));
    setTone(*ghost_, "ghost");

    remark_->setObjectName("run-remark");
    remark_->setWordWrap(true);
    remark_->setContentsMargins(10, 0, 10, 2);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 4);
    column->setSpacing(4);
    column->addLayout(readouts);
    column->addWidget(view, 1);
    column->addWidget(remark_);
    column->addWidget(ghostRow_);
    column->addWidget(new Timeline(workbench.run, actions));

    connect(&workbench.run, &RunController::stateChanged, this, &AnimationPanel::followState);
    connect(&workbench.run, &RunController::frameArrived, this, &AnimationPanel::followFrame);
    followState();
}

QLabel* AnimationPanel::makeReadout(const char* name, const QString& help) {
    auto* label = new ElidedLabel("readout");
    label->setObjectName(name);
    label->setAccessibleDescription(help);
    label->setToolTip(tooltipText(help));
    return label;
}

void AnimationPanel::followState() {
    ghostRow_->setVisible(workbench_.run.hasGhost());
    followFrame();
}

void AnimationPanel::followFrame() {
    const Frame& frame = workbench_.run.frame();
    const double timeScale = workbench_.run.record().plan.timeScale();
    time_->setText(timeReadout(frame.time, timeScale));
    energy_->setText(energyReadout(frame.energy));
    error_->setText(std::isnan(frame.energyError) ? QString()
                                                  : tr("Error %1").arg(quantityText(frame.energyError, "", 2)));

    if (frame.ghostStart && std::isnan(frame.separation)) {
        ghost_->setText(tr("The ghost has been dropped."));
    } else if (!frame.ghostStart) {
        ghost_->setText(tr("The ghost had not started yet."));
    } else {
        const Experiment& experiment = workbench_.store.experiment();
        const std::string& unit =
            experiment.descriptor().channels[channelsOf(experiment, &Roles::separation).front().group].unit;
        ghost_->setText(tr("Ghost: %1 away after %2 s")
                            .arg(quantityText(frame.separation, unit))
                            .arg(std::max(frame.time - *frame.ghostStart, 0.0), 0, 'f',
                                 std::max(1 - static_cast<int>(std::floor(std::log10(timeScale))), 0)));
    }

    showRemarks();
}

void AnimationPanel::showRemarks() {
    const Frame& frame = workbench_.run.frame();
    const bool failed = workbench_.run.state() == RunController::State::Failed;
    QStringList remarks;
    if (failed) {
        remarks << workbench_.run.failure();
    } else {
        std::ranges::transform(frame.notices, std::back_inserter(remarks), translated);
        if (frame.goal) {
            remarks << tr("Computing ahead to %1 s. Resume gives up and plays on from here.")
                           .arg(numberText(*frame.goal, 8));
        } else if (frame.speedReached) {
            remarks << tr("Running at %1×, as fast as this computer can.").arg(numberText(*frame.speedReached, 2));
        }
    }
    setTone(*remark_, failed ? "error" : "warning");
    remark_->setText(remarks.join('\n'));
    remark_->setVisible(!remarks.empty());
}

} // namespace chaophone::ui
