#pragma once

#include "app/ui/base/Theme.h"
#include <QString>
#include <QStringList>

namespace chaophone::ui {

/// How the user wants every window. GUI thread only.
struct Preferences {
    Appearance appearance{};
    QString language{}; ///< "de"; empty for the system's.

    static Preferences stored();
    void store() const;
};

/// The codes of the languages that there are, English first.
QStringList languages();

/// Translates the words that are made from now on, Qt's own included.
void useLanguage(const QString& language);

} // namespace chaophone::ui
