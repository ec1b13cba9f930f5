#include "app/ui/base/ListEditor.h"

#include "app/ui/base/Controls.h"
#include "app/ui/base/Words.h"

#include <QFormLayout>
#include <QPushButton>

namespace chaophone::ui {
namespace {

/// A longer list is easier to type or paste as a whole.
constexpr std::size_t mostItemFields = 100;

} // namespace

ListEditor::ListEditor(ParameterSpec spec, std::function<void(const Value&)> apply, QWidget* parent)
    : QWidget(parent),
      spec_(std::move(spec)),
      apply_(std::move(apply)),
      whole_(new ValueEditor(spec_, apply_)),
      unequal_(pushButton("≠", tr("Switches between one value for all and a value for each."), "chip")),
      rows_(new QFormLayout(this)) {
    unequal_->setObjectName(QString::fromStdString(spec_.key) + "-unequal");
    unequal_->setAccessibleName(translated(spec_.label) + ": " + tr("Unequal"));
    unequal_->setCheckable(true);
    auto* top = new QHBoxLayout;
    top->setSpacing(4);
    top->addWidget(whole_, 1);
    top->addWidget(unequal_, 0, Qt::AlignRight);
    rows_->setContentsMargins({});
    rows_->setSpacing(3);
    rows_->addRow(top);

    connect(whole_, &ValueEditor::refused, this, &ListEditor::refused);
    connect(unequal_, &QPushButton::clicked, this, [this](bool unequal) {
        try {
            apply_(std::vector(unequal ? count_ : 1, items_.front()));
        } catch (const InputError& error) {
            emit refused(translated(error.message()));
        }
    });
}

void ListEditor::addItemEditor() {
    const std::size_t index = itemEditors_.size();
    ParameterSpec item = spec_;
    item.key += std::to_string(index + 1);
    item.kind = ParameterKind::Real;
    itemEditors_.push_back(new ValueEditor(item, [this, index](const Value& value) {
        std::vector<double> changed = items_;
        changed.at(index) = std::get<double>(value);
        apply_(changed);
    }));
    itemEditors_.back()->setNumber(index + 1);
    connect(itemEditors_.back(), &ValueEditor::refused, this, &ListEditor::refused);
    rows_->addRow(plainLabel(QString::number(index + 1), "muted"), itemEditors_.back());
    setTabOrder(index > 0 ? static_cast<QWidget*>(itemEditors_[index - 1]) : unequal_, itemEditors_.back());
}

void ListEditor::showList(const std::vector<double>& items, std::size_t count) {
    items_ = items;
    count_ = count;
    whole_->showValue(items);
    unequal_->setChecked(items.size() > 1);
    unequal_->setEnabled(count > 1);

    const std::size_t fields = items.size() > 1 && items.size() <= mostItemFields ? items.size() : 0;
    whole_->setVisible(fields == 0);
    while (itemEditors_.size() < fields) {
        addItemEditor();
    }
    for (std::size_t i = 0; i < itemEditors_.size(); ++i) {
        rows_->setRowVisible(itemEditors_[i], i < fields);
        if (i < fields) {
            itemEditors_[i]->showValue(items[i]);
        }
    }
}

} // namespace chaophone::ui
