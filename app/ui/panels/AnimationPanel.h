#pragma once

#include "app/ui/panels/Actions.h"

#include <QWidget>

class QLabel;

namespace chaophone::ui {

/// The moving picture, with its read-outs.
class AnimationPanel final : public QWidget {
    Q_OBJECT

public:
    AnimationPanel(Workbench& workbench, const Actions& actions, QWidget* parent = nullptr);

private:
    static QLabel* makeReadout(const char* name, const QString& help);
    void followState();
    void followFrame();
    void showRemarks();

    const Workbench& workbench_;
    QLabel* time_;
    QLabel* energy_;
    QLabel* error_;
    QLabel* ghost_;
    QLabel* remark_;
    QWidget* ghostRow_;
};

} // namespace chaophone::ui
