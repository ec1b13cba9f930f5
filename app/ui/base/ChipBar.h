#pragma once

#include <QWidget>

class QPushButton;

namespace chaophone::ui {

/// A row of toggle chips that wraps like words.
class ChipBar final : public QWidget {
public:
    explicit ChipBar(QWidget* parent = nullptr);

    QPushButton* addChip(const QString& key, const QString& text, const QString& help, bool on);

    /// Any other small control, in the same flow.
    void addControl(QWidget* control);

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    [[nodiscard]] std::vector<QRect> places(int width) const;

    std::vector<QWidget*> controls_;
};

} // namespace chaophone::ui
