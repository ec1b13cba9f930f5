#include "app/ui/panels/ParameterForm.h"

#include "app/ui/base/Controls.h"
#include "app/ui/base/ListEditor.h"
#include "app/ui/base/Words.h"
#include "libphysics/system/Relevance.h"

#include <QFormLayout>

namespace chaophone::ui {

namespace {

bool isWorthShowing(const ParameterSpec& spec, const Parameters& parameters) {
    return spec.relevantIf.holds(parameters) || parameters.value(spec.key) != spec.initial;
}

} // namespace

ParameterForm::ParameterForm(Workbench& workbench, QWidget* parent)
    : QWidget(parent), workbench_(workbench), rows_(new QFormLayout(this)) {
    rows_->setContentsMargins(10, 4, 10, 2);
    rows_->setHorizontalSpacing(10);
    rows_->setVerticalSpacing(3);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

std::vector<const ParameterSpec*> ParameterForm::parametersWith(std::initializer_list<Role> roles) const {
    const Descriptor& descriptor = workbench_.store.experiment().descriptor();
    std::vector<const ParameterSpec*> found;
    // More fields would be slow to make and useless to scroll through. The text has them all.
    constexpr std::size_t mostOwn = 100;
    for (const Role role : roles) {
        std::size_t own = 0;
        for (const ParameterSpec& spec : descriptor.parameters) {
            if (spec.role == role && spec.key != descriptor.strengthKey && spec.choices.size() != 1 &&
                spec.alwaysIdle.empty() && (!spec.isOwn || ++own <= mostOwn)) {
                found.push_back(&spec);
            }
        }
    }
    return found;
}

void ParameterForm::addHeading(const QString& text) {
    rows_->addRow(plainLabel(text, "section"));
}

void ParameterForm::addRow(const ParameterSpec& spec, QWidget* editor, const std::function<bool()>& show) {
    QLabel* label = plainLabel(translated(spec.label), "muted");
    rows_->addRow(label, editor);
    const auto follow = [this, label, editor, show, spec] {
        rows_->setRowVisible(editor, show());
        const std::optional<Message> idle = whyFieldIsIdle(workbench_.store.experiment(), spec);
        label->setToolTip(tooltipText(translated(idle.value_or(spec.help))));
        label->setEnabled(!idle);
        editor->setEnabled(!idle);
    };
    follow();
    connect(&workbench_.store, &ExperimentStore::parametersChanged, editor, follow);
}

void ParameterForm::addList(const ParameterSpec& spec) {
    auto* editor = new ListEditor(spec, [this, &spec](const Value& value) { workbench_.store.setValue(spec, value); });
    connect(editor, &ListEditor::refused, &workbench_.store, &ExperimentStore::report);
    addRow(spec, editor, [this, &spec, editor] {
        const Parameters& parameters = workbench_.store.experiment().parameters();
        editor->showList(std::get<std::vector<double>>(parameters.value(spec.key)), spec.count(parameters));
        return isWorthShowing(spec, parameters);
    });
}

void ParameterForm::addParameter(const ParameterSpec& spec) {
    if (spec.kind == ParameterKind::List) {
        addList(spec);
        return;
    }
    addValue(
        spec,
        [this, &spec] {
            const Parameters& parameters = workbench_.store.experiment().parameters();
            return isWorthShowing(spec, parameters) ? std::optional(parameters.value(spec.key)) : std::nullopt;
        },
        [this, &spec](const Value& value) { workbench_.store.setValue(spec, value); });
}

void ParameterForm::addValue(const ParameterSpec& spec, std::function<std::optional<Value>()> read,
                             std::function<void(const Value&)> apply) {
    auto* editor = new ValueEditor(spec, std::move(apply));
    connect(editor, &ValueEditor::refused, &workbench_.store, &ExperimentStore::report);
    addRow(spec, editor, [editor, read = std::move(read)] {
        const std::optional<Value> value = read();
        if (value) {
            editor->showValue(*value);
        }
        return value.has_value();
    });
}

} // namespace chaophone::ui
