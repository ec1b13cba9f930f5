#pragma once

#include "app/ui/shell/MainWindow.h"
#include "app/ui/shell/Preferences.h"
#include <QByteArray>
#include <QObject>
#include <QString>
#include <memory>

namespace chaophone::ui {

/// Owns the window. Words, colours and sizes are fixed as its parts are made, so for new preferences it makes a new
/// window, and hands the session over. GUI thread only.
class WindowHost final : public QObject {
    Q_OBJECT

public:
    /// Shows the session, and keeps copies of unsaved work in `recoveryFolder`.
    WindowHost(const Catalogue& catalogue, const Session& session, QString recoveryFolder);

    [[nodiscard]] MainWindow& window() const { return *window_; }

private:
    void build(Session session, const QByteArray& geometry);
    void change(const Preferences& preferences);

    const Catalogue& catalogue_;
    QString recoveryFolder_;
    std::unique_ptr<MainWindow> window_;
    LatestJob capturing_;
};

} // namespace chaophone::ui
