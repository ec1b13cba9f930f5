#pragma once

#include <QLabel>

class QAction;
class QProgressBar;
class QPushButton;
class QScrollArea;
class QToolButton;

namespace chaophone::ui {

// Small controls made alike everywhere, so that each has its tooltip, accessible name and keyboard route.

/// A label that never takes its text for HTML.
QLabel* plainLabel(const QString& text = {}, const char* tone = "");

QToolButton* actionButton(QAction* action, const char* tone = "");
QPushButton* pushButton(const QString& text, const QString& help, const char* tone = "");

QProgressBar* progressBar(const QString& name);

/// Holds a label whose text changes with every frame. In a layout, each change would have the whole window laid out
/// again.
QWidget* steadied(QLabel* label);

/// Scrolls up and down only.
QScrollArea* scrollArea();

/// Whether any of it can be seen. A panel behind a tab, or scrolled away, still counts as visible to Qt.
bool isOnScreen(const QWidget& widget);

/// One line that shortens its text to fit, with the whole in its tooltip, and never widens its window.
class ElidedLabel final : public QLabel {
public:
    explicit ElidedLabel(const char* tone = "");

    [[nodiscard]] QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace chaophone::ui
