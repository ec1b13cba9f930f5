#pragma once

#include "app/ui/state/ExperimentStore.h"
#include <QUndoStack>

namespace chaophone::ui {

/// The store's edits, to undo and redo. All the edits of one drag are one step. GUI thread only.
class UndoHistory final : public QUndoStack {
public:
    explicit UndoHistory(ExperimentStore& store);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int presses_ = 0;
    bool held_ = false;
};

} // namespace chaophone::ui
