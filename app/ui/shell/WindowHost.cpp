#include "app/ui/shell/WindowHost.h"
#include <QApplication>
#include <QByteArray>
#include <QJsonArray>
#include <QJsonObject>
#include <QString>
#include <chrono>
#include <memory>
#include <utility>

namespace chaophone::ui {

WindowHost::WindowHost(const Catalogue& catalogue, const Session& session, QString recoveryFolder)
    : catalogue_(catalogue), recoveryFolder_(std::move(recoveryFolder)) {
    connect(&capturing_, &LatestJob::failed, this, [this](const QString& reason) {
        window_->setEnabled(true);
        window_->workbench().store.report(reason);
    });
    build(session, {});
    window_->offerRecovery();
}

void WindowHost::build(const Session& session, const QByteArray& geometry) {
    const Preferences preferences = Preferences::stored();
    useLanguage(preferences.language);
    applyTheme(*qApp, preferences.appearance);
    window_ = std::make_unique<MainWindow>(catalogue_);
    window_->restoreGeometry(geometry);
    window_->show();
    window_->document().open(session);
    window_->startAutosave(recoveryFolder_, std::chrono::seconds(10));
    connect(window_.get(), &MainWindow::preferencesChosen, this, &WindowHost::change);
}

void WindowHost::change(const Preferences& preferences) {
    const auto replace = [this, preferences](Session session) {
        const Document& document = window_->document();
        const Workbench& workbench = window_->workbench();
        const bool moves = workbench.run.state() == RunController::State::Moving && !workbench.run.isPaused();
        session.path = document.path();
        session.differsFromFile = document.isModified();
        if (preferences.appearance.presentation != Preferences::stored().appearance.presentation) {
            // The same panels, in sizes that suit the new type, and with Parameters wherever it fits.
            QJsonObject layout = session.view["layout"].toObject();
            layout.remove("state");
            QJsonArray panels = layout["panels"].toArray();
            panels.push_back("parameters");
            layout["panels"] = panels;
            session.view["layout"] = layout;
        }
        const QByteArray geometry = window_->saveGeometry();
        preferences.store();

        const bool quits = QApplication::quitOnLastWindowClosed();
        QApplication::setQuitOnLastWindowClosed(false);
        window_.reset();
        build(session, geometry);
        QApplication::setQuitOnLastWindowClosed(quits);
        if (moves) {
            window_->workbench().run.setPaused(false);
        }
    };
    // Whatever were done from now on would be missing from the new window.
    window_->setEnabled(false);
    capturing_.start([complete = window_->document().snapshot()](const JobControl& job) { return complete(job.stop); },
                     replace);
}

} // namespace chaophone::ui
