#include "app/ui/shell/WindowHost.h"

#include "app/ui/shell/GuidedExperiments.h"
#include <QApplication>
#include <QByteArray>
#include <QJsonArray>
#include <QJsonObject>
#include <QString>
#include <algorithm>
#include <chrono>
#include <memory>
#include <utility>

namespace chaophone::ui {

namespace {

/// What a window has that its session does not hold.
class Unsaved {
public:
    explicit Unsaved(MainWindow& window)
        : experiments_(window.workbench().store.experiments()),

          words_(window.document().waitingWords()),
          undo_(window.history().record()),
          reference_(window.workbench().run.sharedReference()),
          moves_(window.workbench().run.state() == RunController::State::Moving && !window.workbench().run.isPaused()),
          hasTone_(window.listener().notes.tone() != nullptr),
          playhead_(window.listener().playback.isUnfinished() ? std::optional(window.listener().playback.playhead())
                                                              : std::nullopt) {}

    void giveTo(MainWindow& window) const {
        // The words wait by their systems' places, which a typed system may have changed.
        std::map<std::size_t, Document::Words> words;
        const std::vector<Experiment>& now = window.workbench().store.experiments();
        for (const auto& [place, waiting] : words_) {
            const auto same = std::ranges::find(now, &experiments_.at(place).system(),
                                                [](const Experiment& one) { return &one.system(); });
            if (same != now.end()) {
                words[static_cast<std::size_t>(same - now.begin())] = waiting;
            }
        }
        window.document().setWaitingWords(words);
        window.history().restore(undo_);
        window.workbench().run.setReference(reference_);
        if (hasTone_) {
            window.listener().notes.setLive(true);
        } else if (playhead_) {
            window.listener().playback.resumeAt(*playhead_);
        }
        if (moves_ || hasTone_) {
            window.workbench().run.setPaused(!moves_);
        }
    }

private:
    std::vector<Experiment> experiments_;
    std::map<std::size_t, Document::Words> words_;
    UndoHistory::Record undo_;
    std::shared_ptr<const RunRecord> reference_;
    bool moves_;
    bool hasTone_;
    std::optional<double> playhead_;
};

} // namespace

WindowHost::WindowHost(const Catalogue& catalogue, const Session& session, QString recoveryFolder)
    : catalogue_(catalogue), recoveryFolder_(std::move(recoveryFolder)) {
    connect(&capturing_, &LatestJob::failed, this, [this](const QString& reason) {
        window_->setEnabled(true);
        window_->workbench().store.report(reason);
    });
    build(session, {});
    window_->offerRecovery();
}

void WindowHost::build(Session session, const QByteArray& geometry) {
    const Preferences preferences = Preferences::stored();
    // A guided experiment that has been left as it was takes on the new language.
    const std::vector<Session> before =
        session.lesson.steps.empty() ? std::vector<Session>() : guidedExperiments(catalogue_);
    const auto guided = std::ranges::find_if(
        before, [&](const Session& one) { return one.title == session.title && one.lesson == session.lesson; });
    useLanguage(preferences.language);
    if (guided != before.end()) {
        const Session now = guidedExperiments(catalogue_).at(static_cast<std::size_t>(guided - before.begin()));
        session.title = now.title;
        session.lesson = now.lesson;
    }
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
        const Unsaved unsaved(*window_);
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
        unsaved.giveTo(*window_);
    };
    // Whatever were done from now on would be missing from the new window.
    window_->setEnabled(false);
    capturing_.start([complete = window_->document().snapshot()](const JobControl& job) { return complete(job.stop); },
                     replace);
}

} // namespace chaophone::ui
