#pragma once

#include <QWidget>

namespace chaophone::ui {

/// Opens the manual, which is built into the program, in a window of its own.
void showManual(QWidget& window);

} // namespace chaophone::ui
