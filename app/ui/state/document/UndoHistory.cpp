#include "app/ui/state/document/UndoHistory.h"
#include <QCoreApplication>
#include <QScopedValueRollback>
#include <QUndoCommand>
#include <utility>

namespace chaophone::ui {

class UndoHistory::Command final : public QUndoCommand {
public:
    /// `drag` is −1 outside of one.
    Command(UndoHistory& history, Step step, int drag)
        : QUndoCommand(std::visit([](const auto& edit) { return edit.label; }, step)),
          history_(history),
          step_(std::move(step)),
          drag_(drag) {}

    [[nodiscard]] const Step& step() const { return step_; }
    [[nodiscard]] int id() const override { return drag_; }

    bool mergeWith(const QUndoCommand* other) override {
        const Step& later = static_cast<const Command*>(other)->step_;
        if (other->text() != text() || later.index() != step_.index()) {
            return false;
        }
        std::visit(
            [&]<class Kind>(Kind& edit) {
                edit.after = std::get<Kind>(later).after;
                setObsolete(edit.after == edit.before);
            },
            step_);
        return true;
    }

    void undo() override { take(false); }
    void redo() override { take(true); }

private:
    void take(bool isDone) {
        if (history_.isOnlyBooking_) {
            return;
        }
        if (const auto* comparing = std::get_if<ComparisonEdit>(&step_)) {
            history_.workbench_.comparison.take(isDone ? comparing->after : comparing->before);
            return;
        }
        if (const auto* matching = std::get_if<RecordingEdit>(&step_)) {
            history_.workbench_.store.setRecording(isDone ? matching->after : matching->before);
            return;
        }
        const Edit& edit = std::get<Edit>(step_);
        const Experiment& experiment = isDone ? edit.after : edit.before;
        ExperimentStore& store = history_.workbench_.store;
        if (edit.isWholesale || &experiment.system() != &store.experiment().system()) {
            store.open(experiment);
        } else {
            store.change(experiment);
        }
    }

    UndoHistory& history_;
    Step step_;
    int drag_;
};

UndoHistory::UndoHistory(Workbench& workbench) : workbench_(workbench) {
    setUndoLimit(1000);
    QCoreApplication::instance()->installEventFilter(this);
    connect(&workbench.store, &ExperimentStore::edited, this, [this](const Edit& edit) { add(edit); });
    connect(&workbench.store, &ExperimentStore::recordingEdited, this,
            [this](const std::shared_ptr<const MatchedData>& before, const std::shared_ptr<const MatchedData>& after) {
                add(RecordingEdit{ExperimentStore::tr("Recording"), before, after});
            });
    connect(&workbench.comparison, &Comparison::edited, this, [this](const Comparison::Change& change) {
        add(ComparisonEdit{Comparison::tr("Comparison"), change.before, change.after});
    });
}

void UndoHistory::add(const Step& step) {
    const QScopedValueRollback booking(isOnlyBooking_, true);
    push(new Command(*this, step, held_ ? presses_ : -1));
}

UndoHistory::Record UndoHistory::record() const {
    Record record{.done = index()};
    for (int i = 0; i < count(); ++i) {
        record.steps.push_back(static_cast<const Command*>(command(i))->step());
    }
    return record;
}

void UndoHistory::restore(const Record& record) {
    const QScopedValueRollback booking(isOnlyBooking_, true);
    clear();
    for (const Step& step : record.steps) {
        push(new Command(*this, step, -1));
    }
    setIndex(record.done);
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
