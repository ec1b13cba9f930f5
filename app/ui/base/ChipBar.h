#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <vector>

class QMenu;
class QPushButton;

namespace chaophone::ui {

/// One row of toggle chips. Those that don't fit go into a menu, and those that are on are the last to go.
class ChipBar final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ChipBar)

public:
    explicit ChipBar(QWidget* parent = nullptr);

    QPushButton* addChip(const QString& key, const QString& text, const QString& help, bool on);

    /// Any other small control. One that is no button always keeps its place.
    void addControl(QWidget* control);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void arrange();
    void fillMenu();

    std::vector<QWidget*> controls_;
    std::vector<QPushButton*> inMenu_;
    QPushButton* more_;
    QMenu* menu_;
};

} // namespace chaophone::ui
