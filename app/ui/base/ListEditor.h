#pragma once

#include "app/ui/base/ValueEditor.h"

class QFormLayout;
class QPushButton;

namespace chaophone::ui {

/// Edits a list in one field, or at the press of a toggle, in one field for each item.
class ListEditor final : public QWidget {
    Q_OBJECT

public:
    /// `apply` may throw an InputError.
    ListEditor(ParameterSpec spec, std::function<void(const Value&)> apply, QWidget* parent = nullptr);

    /// `items` holds `count` values, or one that stands for all.
    void showList(const std::vector<double>& items, std::size_t count);

signals:
    void refused(const QString& reason);

private:
    void addItemEditor();

    ParameterSpec spec_;
    std::function<void(const Value&)> apply_;
    ValueEditor* whole_;
    QPushButton* unequal_;
    QFormLayout* rows_;
    std::vector<ValueEditor*> itemEditors_;
    std::vector<double> items_;
    std::size_t count_ = 0;
};

} // namespace chaophone::ui
