#pragma once

#include "libphysics/system/ParameterSpec.h"
#include <QMessageBox>
#include <QString>
#include <functional>

class QWidget;

namespace chaophone::ui {

// None of these waits: each calls back once the user has agreed.

/// Asks for the values that `specs` describe, starting from their initial ones. `check` may throw an InputError.
void askForValues(QWidget& parent, const QString& title, std::vector<ParameterSpec> specs,
                  std::function<void(const Parameters&)> done, const QString& remark = {},
                  std::function<void(const Parameters&)> check = {});

/// The path gets the suffix if it lacks it, as "2.51J" does. With no suffix, it is to be a new folder's.
void askWhereToSave(QWidget& parent, const QString& title, const QString& name, const QString& suffix,
                    std::function<void(const QString&)> done);

void askWhatToOpen(QWidget& parent, const QString& title, const QString& filter,
                   std::function<void(const QString&)> done);

void askForLine(QWidget& parent, const QString& title, const QString& label, const QString& text,
                std::function<void(const QString&)> done);

struct Answer {
    QString text{};
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
    std::function<void()> act{};
};

/// The text is never taken for HTML. The first answer is the default.
void askToChoose(QWidget& parent, const QString& text, const std::vector<Answer>& answers);

} // namespace chaophone::ui
