#pragma once

class QWidget;

namespace chaophone::ui {

/// Lists the keys of the window's actions, and those of the charts and the animation.
void showShortcuts(QWidget& window);

void showAbout(QWidget& window);

} // namespace chaophone::ui
