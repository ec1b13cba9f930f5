#include "app/ui/charts/figure/CurveBuilder.h"

#include <utility>

namespace chaophone::ui {

void CurveBuilder::beginColumn(double x, double y) {
    flush();
    open_ = !std::isnan(y);
    column_ = std::floor(x * pixelsPerX_);
    lowest_ = highest_ = {x, y};
    if (!open_ && !points_.empty() && !std::isnan(points_.back().y())) {
        points_.emplace_back(x, y);
    }
}

void CurveBuilder::flush() {
    if (!std::exchange(open_, false)) {
        return;
    }
    const bool rising = lowest_.x() <= highest_.x();
    points_.push_back(rising ? lowest_ : highest_);
    if (lowest_.y() != highest_.y()) {
        points_.push_back(rising ? highest_ : lowest_);
    }
}

QPolygonF CurveBuilder::finish() {
    flush();
    return QList<QPointF>(points_.begin(), points_.end());
}

} // namespace chaophone::ui
