#pragma once

#include <QJsonObject>

class QMainWindow;
class QMenu;
class QDockWidget;

namespace chaophone::ui {

/// The window's panels, and their arrangement.
class Docks {
public:
    enum Id : std::size_t { Parameters, Animation, RealTime, Modes, Listen, Explore, Notes, Equations };

    explicit Docks(QMainWindow& window) : window_(window) {}

    /// In the order of Id. `key` names it in sessions.
    void add(const char* key, const QString& title, QWidget* panel);

    [[nodiscard]] QDockWidget& operator[](Id id) const { return *docks_.at(id); }
    [[nodiscard]] const std::vector<QDockWidget*>& all() const { return docks_; }

    void reset();
    void bringForward(Id id) const;

    void addTogglesTo(QMenu& menu) const;

    /// Takes the keyboard to the next open panel, also behind a tab.
    void focusNext() const;

    /// A map needs more height than a note. While the two share their place, it grows and shrinks with the tab.
    void makeRoomForExplore(bool shown);

    [[nodiscard]] QJsonObject saved() const;

    /// One that is damaged, or from a larger screen, gives the usual arrangement of the same panels.
    void restore(const QJsonObject& saved);

private:
    [[nodiscard]] bool hasRoomForFields() const;
    [[nodiscard]] int usualListeningHeight() const;
    [[nodiscard]] bool restoreExactly(const QJsonObject& saved);

    QMainWindow& window_;
    std::vector<QDockWidget*> docks_;
    std::optional<int> listeningHeight_; ///< To go back to.
};

} // namespace chaophone::ui
