#pragma once

#include <QScrollArea>

namespace chaophone::ui {

/// Shares its room among the charts that are shown. They stack while each can be `comfortableHeight` high, then move
/// side by side as far as the width allows, and only then scroll.
class ChartGrid final : public QScrollArea {
    Q_OBJECT

public:
    explicit ChartGrid(int comfortableHeight, QWidget* parent = nullptr);

    void addChart(QWidget* chart);
    void setShown(QWidget* chart, bool shown);
    void bringIntoView(const QWidget& chart);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    int comfortableHeight_;
    std::vector<QWidget*> charts_;
    QWidget* hint_;
};

} // namespace chaophone::ui
