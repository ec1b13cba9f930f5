#include "app/ui/base/ChipBar.h"

#include "app/ui/base/Controls.h"

#include <QEvent>
#include <QPushButton>

namespace chaophone::ui {
namespace {

constexpr int chipGap = 4;

} // namespace

ChipBar::ChipBar(QWidget* parent) : QWidget(parent) {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

QPushButton* ChipBar::addChip(const QString& key, const QString& text, const QString& help, bool on) {
    QPushButton* chip = pushButton(text, help, "chip");
    chip->setObjectName(key + "-chip");
    chip->setCheckable(true);
    chip->setChecked(on);
    addControl(chip);
    return chip;
}

void ChipBar::addControl(QWidget* control) {
    control->setParent(this);
    control->show();
    controls_.push_back(control);
    updateGeometry();
}

std::vector<QRect> ChipBar::places(int width) const {
    int rowHeight = 0;
    for (const QWidget* control : controls_) {
        rowHeight = std::max(rowHeight, control->sizeHint().height());
    }
    std::vector<QRect> result;
    QPoint next;
    for (const QWidget* control : controls_) {
        const int needed = control->isHidden() ? 0 : control->sizeHint().width();
        if (next.x() > 0 && needed > 0 && next.x() + needed > width) {
            next = {0, next.y() + rowHeight + chipGap};
        }
        result.emplace_back(next, QSize(needed, rowHeight));
        next.rx() += needed > 0 ? needed + chipGap : 0;
    }
    return result;
}

int ChipBar::heightForWidth(int width) const {
    return controls_.empty() ? 0 : places(width).back().bottom() + 1;
}

QSize ChipBar::sizeHint() const {
    const QRect last = controls_.empty() ? QRect() : places(QWIDGETSIZE_MAX).back();
    return {last.right() + 1, last.height()};
}

bool ChipBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        const std::vector<QRect> rectangles = places(width());
        for (std::size_t i = 0; i < controls_.size(); ++i) {
            controls_[i]->setGeometry(rectangles[i]);
        }
        updateGeometry();
    }
    return QWidget::event(event);
}

} // namespace chaophone::ui
