#include "app/ui/scene/SceneView.h"
#include "tests/app/ui/WindowFixture.h"

#include <QDockWidget>
#include <QSlider>

#include "app/lab/session/SessionFile.h"
#include <random>

namespace chaophone::test {
namespace {

/// Does whatever comes to hand, without waiting for anything to finish. CHAOPHONE_MONKEY_SEED picks another walk, and
/// CHAOPHONE_MONKEY_ACTIONS a longer one.
class Monkey : public Window {
protected:
    void act() {
        const std::size_t dice = random() % 100;
        if (dice < 40) {
            pressButton();
        } else if (dice < 60) {
            typeSomething();
        } else if (dice < 70) {
            if (auto* slider = any<QSlider>()) {
                slider->setValue(static_cast<int>(random() % static_cast<unsigned>(slider->maximum() + 1)));
            }
        } else if (dice < 78) {
            if (auto* box = any<QComboBox>(); box != nullptr && box->count() > 0) {
                choose(box->objectName(), static_cast<int>(random() % static_cast<unsigned>(box->count())));
            }
        } else if (dice < 84) {
            click("strike-button");
        } else if (dice < 92) {
            dragOver(dice % 2 == 0 ? static_cast<QWidget*>(any<ui::Plot>()) : any<ui::SceneView>());
        } else if (dice < 96) {
            useMenu();
        } else if (dice < 98) {
            auto* dock = any<QDockWidget>();
            dock == nullptr || dice == 96 ? trigger("reset-layout") : random() % 2 == 0 ? dock->raise() : dock->hide();
        } else if (dice == 98) {
            find<QDockWidget>("explore").raise();
        } else if (random() % 2 == 0) {
            window->document().open(decodeSession(builtInSystems(), encodeSession(window->document().snapshot()({}))));
        } else {
            // As a quit does, in the middle of whatever is being computed.
            reopen();
        }
    }

    std::mt19937 random{static_cast<unsigned>(qEnvironmentVariableIntValue("CHAOPHONE_MONKEY_SEED"))};

private:
    template <class Widget>
    Widget* any() {
        QList<Widget*> usable = window->findChildren<Widget*>();
        usable.removeIf([](const QWidget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return usable.empty() ? nullptr
                              : usable[static_cast<qsizetype>(random() % static_cast<unsigned>(usable.size()))];
    }

    void useMenu() {
        const QStringList names{"undo",
                                "undo",
                                "redo",
                                "new",
                                "next-panel",
                                "copy-link",
                                "paste-link",
                                "edit-notes",
                                "new-equations",
                                QString("experiment-%1").arg(1 + random() % 15),
                                QString("experiment-%1").arg(13 + random() % 3)};
        trigger(names[static_cast<qsizetype>(random() % static_cast<unsigned>(names.size()))]);
        for (const QMessageBox* question : window->findChildren<QMessageBox*>()) {
            if (question->isVisible()) {
                answer("&Don't save");
                QTest::qWait(1);
                break;
            }
        }
    }

    void pressButton() {
        if (auto* button = any<QAbstractButton>(); button != nullptr && button->objectName() != "save-wav-button") {
            button->click();
        }
    }

    void typeSomething() {
        static const QStringList texts{"0",   "1",    "2",  "7",    "33",    "0.01", "0.5", "1e-3",
                                       "100", "1000", "-1", "auto", "1;2;3", "x",    ""};
        if (auto* field = any<QLineEdit>()) {
            field->setText(texts[static_cast<qsizetype>(random() % static_cast<unsigned>(texts.size()))]);
            QTest::keyClick(field, Qt::Key_Return);
        }
    }

    void dragOver(QWidget* widget) {
        if (widget == nullptr) {
            return;
        }
        std::normal_distribution<double> spread(0.5, 0.15);
        const auto somewhere = [&] {
            return QPointF(spread(random) * widget->width(), spread(random) * widget->height());
        };
        for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseButtonRelease}) {
            const QPointF at = somewhere();
            QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton,
                              {});
            QApplication::sendEvent(widget, &event);
        }
        QWheelEvent wheel(somewhere(), {}, {}, {0, random() % 2 == 0 ? 360 : -360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(widget, &wheel);
    }
};

} // namespace

TEST_F(Monkey, TheWindowStillWorksAfterRandomUse) {
    qInstallMessageHandler([](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& text) {
        // All but those about the missing screen and sound server.
        static const QRegularExpression expected("This plugin does not support|No audio device|PulseAudioService");
        EXPECT_TRUE(text.contains(expected)) << text.toStdString();
    });
    for (int action = 0; action < std::max(qEnvironmentVariableIntValue("CHAOPHONE_MONKEY_ACTIONS"), 800); ++action) {
        act();
        QTest::qWait(static_cast<int>(random() % 20));
    }
    qInstallMessageHandler(nullptr);
    workbench().store.open(experimentOf("fput"));
    workbench().run.setSpeed(1);
    strikeAndRunTo(0.2);
    EXPECT_EQ(workbench().run.frame().energy, valuesAt(experimentOf("fput"), now(), {"energy"}).front());
}

} // namespace chaophone::test
