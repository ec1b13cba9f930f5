#pragma once

#include <QScrollArea>
#include <algorithm>

namespace chaophone::ui {

/// Shares its room among the charts that are shown. They stack while each can be `leastHeight` high, then move
/// side by side as far as the width allows, and only then scroll.
class ChartGrid final : public QScrollArea {
    Q_OBJECT

public:
    explicit ChartGrid(int leastHeight, QWidget* parent = nullptr);

    /// At the end, or behind another.
    void addChart(QWidget* chart, const QWidget* after = nullptr);
    void setShown(QWidget* chart, bool shown);
    void bringIntoView(const QWidget& chart);

    /// How many it can show stacked.
    [[nodiscard]] int capacity() const { return std::max(height() / leastHeight_, 1); }

signals:
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    int leastHeight_;
    std::vector<QWidget*> charts_;
    QWidget* hint_;
};

} // namespace chaophone::ui
