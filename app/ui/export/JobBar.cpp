#include "app/ui/export/JobBar.h"

#include "app/ui/base/Controls.h"
#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <algorithm>

namespace chaophone::ui {

JobBar::JobBar(QWidget* parent) : QWidget(parent) {
    (new QHBoxLayout(this))->setContentsMargins(0, 0, 6, 0);
}

bool JobBar::isBusy() const {
    return std::ranges::any_of(findChildren<LatestJob*>(), &LatestJob::isBusy);
}

LatestJob& JobBar::addJob(const QString& label) {
    auto* entry = new QWidget(this);
    auto* job = new LatestJob;
    job->setParent(entry);
    QProgressBar* progress = progressBar(label);
    QPushButton* cancel = pushButton(tr("Cancel"), tr("Stops this export. No file is left behind."), "flat");
    cancel->setObjectName("cancel-export");

    auto* row = new QHBoxLayout(entry);
    row->setContentsMargins({});
    row->addWidget(plainLabel(label, "muted"));
    row->addWidget(progress);
    row->addWidget(cancel);
    // Most are over before anyone could read the entry.
    entry->hide();
    layout()->addWidget(entry);
    QTimer::singleShot(200, entry, [entry, job] { entry->setVisible(job->isBusy()); });

    connect(job, &LatestJob::progressed, progress, &QProgressBar::setValue);
    connect(job, &LatestJob::failed, this, &JobBar::failed);
    connect(job, &LatestJob::idle, entry, &QObject::deleteLater);
    connect(cancel, &QPushButton::clicked, job, [entry, job] {
        job->cancel();
        entry->hide();
    });
    return *job;
}

} // namespace chaophone::ui
