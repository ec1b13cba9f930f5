#include "app/ui/base/ChipBar.h"

#include "app/ui/base/Controls.h"
#include <QEvent>
#include <QMenu>
#include <QPushButton>
#include <algorithm>
#include <set>

namespace chaophone::ui {
namespace {

constexpr int chipGap = 4;

int roomFor(const QWidget* control) {
    return control->isHidden() ? 0 : control->sizeHint().width() + chipGap;
}

/// The lower, the sooner it gets a place.
int rankOf(const QWidget* control) {
    const auto* button = qobject_cast<const QPushButton*>(control);
    if (button == nullptr) {
        return 0;
    }
    return button->isChecked() && button->objectName().endsWith("-chip") ? 1 : 2;
}

} // namespace

ChipBar::ChipBar(QWidget* parent)
    : QWidget(parent),
      more_(pushButton(tr("More ▾"), tr("Those that have no room here."), "chip")),
      menu_(new QMenu(more_)) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    more_->setObjectName("more-chips");
    more_->setParent(this);
    connect(more_, &QPushButton::clicked, this, [this] {
        fillMenu();
        menu_->popup(more_->mapToGlobal(more_->rect().bottomLeft()));
    });
}

QPushButton* ChipBar::addChip(const QString& key, const QString& text, const QString& help, bool on) {
    QPushButton* chip = pushButton(text, help, "chip");
    chip->setObjectName(key + "-chip");
    chip->setCheckable(true);
    chip->setChecked(on);
    connect(chip, &QPushButton::toggled, this, [this] { arrange(); });
    addControl(chip);
    return chip;
}

void ChipBar::addControl(QWidget* control) {
    control->setParent(this);
    control->show();
    controls_.push_back(control);
    updateGeometry();
}

QSize ChipBar::sizeHint() const {
    QSize size(0, more_->sizeHint().height());
    for (const QWidget* control : controls_) {
        size = {size.width() + roomFor(control), std::max(size.height(), control->sizeHint().height())};
    }
    return size;
}

QSize ChipBar::minimumSizeHint() const {
    int width = more_->sizeHint().width();
    for (const QWidget* control : controls_) {
        width += rankOf(control) == 0 ? roomFor(control) : 0;
    }
    return {width, sizeHint().height()};
}

void ChipBar::arrange() {
    const bool allFit = sizeHint().width() <= width();
    std::vector<QWidget*> byRank = controls_;
    std::ranges::stable_sort(byRank, {}, rankOf);
    std::set<const QWidget*> placed;
    for (int room = width() - (allFit ? 0 : more_->sizeHint().width()); const QWidget* control : byRank) {
        room -= roomFor(control);
        if (room >= 0 || rankOf(control) == 0) {
            placed.insert(control);
        }
    }

    inMenu_.clear();
    int left = 0;
    const auto place = [&](QWidget* control) {
        control->setGeometry(left, 0, control->sizeHint().width(), height());
        left += roomFor(control);
    };
    for (QWidget* control : controls_) {
        if (auto* button = qobject_cast<QPushButton*>(control)) {
            button->setFocusPolicy(placed.contains(button) ? Qt::TabFocus : Qt::NoFocus);
            if (placed.contains(button)) {
                place(button);
            } else {
                // Out of sight, as being hidden means that it is not on offer.
                button->setGeometry(QRect(QPoint(0, 2 * height()), button->sizeHint()));
                inMenu_.push_back(button);
            }
        }
    }
    more_->setVisible(!allFit);
    place(more_);
    for (QWidget* control : controls_) {
        if (rankOf(control) == 0) {
            place(control);
        }
    }
}

void ChipBar::fillMenu() {
    menu_->clear();
    for (QPushButton* button : inMenu_) {
        QAction* action = menu_->addAction(button->text(), button, &QPushButton::click);
        action->setVisible(!button->isHidden());
        action->setCheckable(button->isCheckable());
        action->setChecked(button->isChecked());
    }
}

bool ChipBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        arrange();
        updateGeometry();
    }
    return QWidget::event(event);
}

} // namespace chaophone::ui
