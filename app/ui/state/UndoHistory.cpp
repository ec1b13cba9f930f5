#include "app/ui/state/UndoHistory.h"
#include <QCoreApplication>
#include <QUndoCommand>
#include <utility>

namespace chaophone::ui {
namespace {

class EditCommand final : public QUndoCommand {
public:
    /// `drag` is −1 outside of one.
    EditCommand(ExperimentStore& store, const Edit& edit, int drag)
        : QUndoCommand(edit.label), store_(store), edit_(edit), drag_(drag) {}

    [[nodiscard]] int id() const override { return drag_; }

    bool mergeWith(const QUndoCommand* other) override {
        if (other->text() != text()) {
            return false;
        }
        edit_.after = static_cast<const EditCommand*>(other)->edit_.after;
        setObsolete(edit_.after == edit_.before);
        return true;
    }

    void undo() override { take(edit_.before); }

    void redo() override {
        // The stack calls this on receiving it, when the store is about to make the edit itself.
        if (std::exchange(wasMade_, true)) {
            take(edit_.after);
        }
    }

private:
    void take(const Experiment& experiment) {
        if (edit_.isWholesale || &experiment.system() != &store_.experiment().system()) {
            store_.open(experiment);
        } else {
            store_.change(experiment);
        }
    }

    ExperimentStore& store_;
    Edit edit_;
    int drag_;
    bool wasMade_ = false;
};

} // namespace

UndoHistory::UndoHistory(ExperimentStore& store) {
    setUndoLimit(1000);
    QCoreApplication::instance()->installEventFilter(this);
    connect(&store, &ExperimentStore::edited, this,
            [this, &store](const Edit& edit) { push(new EditCommand(store, edit, held_ ? presses_ : -1)); });
}

bool UndoHistory::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        ++presses_;
        held_ = true;
    } else if (event->type() == QEvent::MouseButtonRelease || event->type() == QEvent::KeyPress) {
        held_ = false;
    }
    return false;
}

} // namespace chaophone::ui
