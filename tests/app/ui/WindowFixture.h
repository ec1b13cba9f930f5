#pragma once

#include "app/ui/base/Unfolding.h"
#include "app/ui/charts/figure/Plot.h"
#include "app/ui/shell/MainWindow.h"
#include "tests/support/Experiments.h"
#include "tests/support/Portability.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTest>
#include <gmock/gmock.h>

namespace chaophone::test {

/// The real window at its smallest size and with everything unfolded, driven by clicks and keys.
class Window : public testing::Test {
protected:
    void SetUp() override {
        QSettings().clear();
        for (const char* key : {"parameters", "modes", "explore", "play", "charts", "sound"}) {
            ui::rememberUnfolded(key, true);
        }
        reopen();
    }

    void reopen(const Catalogue& catalogue = builtInSystems()) {
        window.reset();
        window = std::make_unique<ui::MainWindow>(catalogue);
        window->setWindowState({});
        window->resize(1366, 740);
        window->show();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    }

    template <class Widget>
    Widget& find(const QString& name) {
        auto* widget = window->findChild<Widget*>(name);
        if (widget == nullptr) {
            throw std::runtime_error("no widget " + name.toStdString());
        }
        return *widget;
    }

    /// The limit is only there to end a broken test; it is no measure of speed.
    template <class Condition>
    static bool eventually(Condition condition) {
        return QTest::qWaitFor(condition, 60'000);
    }

    void click(const QString& name) { QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton); }

    void type(const QString& name, const QString& text) {
        auto& field = find<QLineEdit>(name);
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    void choose(const QString& name, const QVariant& data) {
        auto& box = find<QComboBox>(name);
        box.setCurrentIndex(data.typeId() == QMetaType::Int ? data.toInt() : box.findData(data));
        emit box.activated(box.currentIndex());
    }

    /// Opens just these live charts.
    void showCharts(const QStringList& keys) {
        for (QAbstractButton* chip :
             find<QWidget>("real-time").findChildren<QAbstractButton*>(QRegularExpression("-chip$"))) {
            chip->setChecked(keys.contains(chip->objectName().chopped(5)));
        }
    }

    void trigger(const QString& name) { find<QAction>(name).trigger(); }

    /// Waits for a dialog of this kind to open.
    template <class Dialog>
    Dialog& dialog() {
        Dialog* open = nullptr;
        const auto isOpen = [&] {
            const QList<Dialog*> all = window->findChildren<Dialog*>();
            const auto visible = std::ranges::find_if(all, &QWidget::isVisible);
            open = visible != all.end() ? *visible : nullptr;
            return open != nullptr;
        };
        if (!eventually(isOpen)) {
            throw std::runtime_error("no dialog opened");
        }
        return *open;
    }

    void giveFileName(const QString& path) {
        QDialog& asking = dialog<QFileDialog>();
        asking.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        asking.accept();
    }

    /// Gives the question.
    std::string answer(const QString& button) {
        const auto& box = dialog<QMessageBox>();
        const QList<QAbstractButton*> buttons = box.buttons();
        const QString question = box.text();
        const auto found = std::ranges::find(buttons, button, &QAbstractButton::text);
        if (found == buttons.end()) {
            throw std::runtime_error("“" + question.toStdString() + "” has no answer " + button.toStdString());
        }
        (*found)->click();
        return question.toStdString();
    }

    void goTo(double time) {
        workbench().run.seek(time);
        settle();
    }

    void settle() {
        ASSERT_TRUE(eventually([&] {
            return !window->document().isBusy() && !workbench().run.isSeeking() &&
                   !window->findChild<ui::JobBar*>()->isBusy();
        }));
    }

    void strikeAndRunTo(double time) {
        click("strike-button");
        ASSERT_TRUE(eventually([&] { return now() >= time; }));
    }

    std::string textOf(const QString& name) { return find<QLabel>(name).text().toStdString(); }
    const ui::Figure& figureOf(const QString& name) { return find<ui::Plot>(name).figure(); }
    double now() { return workbench().run.history().frame().time; }
    ui::Workbench& workbench() { return window->workbench(); }
    ui::Listener& listener() { return window->listener(); }

    std::unique_ptr<ui::MainWindow> window;
};

} // namespace chaophone::test
