#include "app/ui/base/ChartGrid.h"

#include "app/ui/base/Controls.h"
#include "app/ui/base/Theme.h"
#include <QTimer>

namespace chaophone::ui {

ChartGrid::ChartGrid(int leastHeight, QWidget* parent) : QScrollArea(parent), leastHeight_(leastHeight) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(250, leastHeight);
    setWidget(new QWidget);
    QLabel* hint = plainLabel(tr("Choose a chart above."), "muted");
    hint->setAlignment(Qt::AlignCenter);
    hint->setParent(widget());
    hint_ = hint;
}

void ChartGrid::addChart(QWidget* chart, const QWidget* after) {
    chart->setParent(widget());
    chart->hide();
    charts_.insert(after != nullptr ? std::ranges::find(charts_, after) + 1 : charts_.end(), chart);
}

void ChartGrid::setShown(QWidget* chart, bool shown) {
    if (chart->isHidden() == shown) {
        chart->setVisible(shown);
        arrange();
    }
}

void ChartGrid::bringIntoView(const QWidget& chart) {
    // Once the panel has settled.
    QTimer::singleShot(30, &chart, [this, &chart] {
        if (!chart.isHidden()) {
            ensureVisible(0, chart.geometry().center().y(), 0, chart.height() / 2);
        }
    });
}

void ChartGrid::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    emit resized();
    arrange();
}

void ChartGrid::arrange() {
    std::vector<QWidget*> shown;
    std::ranges::copy_if(charts_, std::back_inserter(shown), [](const QWidget* chart) { return !chart->isHidden(); });
    hint_->setVisible(shown.empty());
    if (shown.empty()) {
        shown.push_back(hint_);
    }
    const int count = static_cast<int>(shown.size());
    const auto rowsWith = [count](int columns) { return (count + columns - 1) / columns; };

    // Decided on the whole size, so that a scroll bar's coming and going cannot change the decision.
    int columns = 1;
    while (columns < count && height() / rowsWith(columns) < leastHeight_ && width() / (columns + 1) >= scaled(310)) {
        ++columns;
    }
    const int rows = rowsWith(columns);
    const QSize canvas(viewport()->width(), std::max(viewport()->height(), rows * leastHeight_));
    widget()->resize(canvas);

    // Column by column, so that neighbours in the list share an x axis; a short column stretches its charts.
    auto chart = shown.begin();
    for (int column = 0; column < columns; ++column) {
        const int inColumn = (count + column) / columns;
        const int left = canvas.width() * column / columns;
        const int right = canvas.width() * (column + 1) / columns;
        for (int row = 0; row < inColumn; ++row) {
            const int top = canvas.height() * row / inColumn;
            (*chart++)->setGeometry(left, top, right - left, canvas.height() * (row + 1) / inColumn - top);
        }
    }
}

} // namespace chaophone::ui
