#pragma once

#include "app/ui/editor/Revision.h"
#include "app/ui/state/ExperimentStore.h"
#include <QFileSystemWatcher>
#include <QTimer>
#include <QWidget>
#include <map>

class QLabel;
class QPlainTextEdit;

namespace chaophone::ui {

class EquationText;

/// The editor of the open system's equations. A valid text takes effect after a pause in typing; until there is one,
/// the last good system runs on. GUI thread only.
class EquationsPanel final : public QWidget {
    Q_OBJECT

public:
    explicit EquationsPanel(ExperimentStore& store, QWidget* parent = nullptr);

    /// Opens a small system of the user's own, beside those that there are.
    void beginAfresh();
    [[nodiscard]] bool isBusy() const { return pause_.isActive() || reading_.isBusy() || filing_.isBusy(); }

signals:
    void edited();
    /// It has something that the user should see.
    void attentionWanted();

private:
    QWidget* makeSide();
    void followSystem();
    void followSession(const Session& session);
    void showText(const QString& text);
    void read();
    void take(const Revision& revision);
    void tie(const QString& path, const QString& text);
    void reload();
    void save(bool asksWhere);

    /// What belongs to one of the store's systems.
    struct Sheet {
        QString draft{}; ///< A text that has not taken effect.
        QString path{};
        QString fileText{}; ///< As it was last read or written.
    };

    ExperimentStore& store_;
    EquationText* text_;
    QPlainTextEdit* understood_;
    QLabel* status_;
    QWidget* content_;
    QWidget* absence_;
    std::map<std::size_t, Sheet> sheets_;
    std::size_t system_;
    bool isShowing_ = false;
    QTimer pause_;
    QTimer changeOnDisk_;
    QFileSystemWatcher watcher_;
    LatestJob reading_;
    LatestJob filing_;
};

} // namespace chaophone::ui
