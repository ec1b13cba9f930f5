#pragma once

#include "app/ui/state/LatestJob.h"
#include "app/ui/state/Workbench.h"

#include <QWidget>

class QScrollArea;

namespace chaophone::ui {

class ChoiceBox;

class ParameterForm;

/// The presets, the fields and the derived values of the present system, all made from its descriptor.
class ParametersPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ParametersPanel(Workbench& workbench, QWidget* parent = nullptr);

signals:
    void editorWanted();

private:
    void rebuild();
    void addPresets();
    void addSections();
    void followParameters();
    void showDerived(const std::vector<DerivedValue>& values);

    Workbench& workbench_;
    QScrollArea* scroll_;
    ParameterForm* form_ = nullptr;
    ChoiceBox* presets_ = nullptr;
    int firstDerivedRow_ = 0;
    LatestJob deriving_;
};

} // namespace chaophone::ui
