#pragma once

#include <QWidget>

namespace chaophone::ui {

/// The language of equations on one screen, with its examples in `type`.
QWidget* languageReference(QFont type);

} // namespace chaophone::ui
