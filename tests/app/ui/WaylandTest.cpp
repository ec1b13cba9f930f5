#include "tests/app/ui/WindowFixture.h"

#include <QDockWidget>
#include <QProcess>
#include <QTemporaryDir>

namespace chaophone::test {
namespace {

/// Runs the current test again, in a process whose screen is a headless Weston.
void repeatUnderWeston() {
    const QTemporaryDir runtime;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_RUNTIME_DIR", runtime.path());
    QProcess weston;
    weston.setProcessEnvironment(environment);
    weston.start("weston", {"--backend=headless-backend.so", "--no-config", "--socket=screen", "--idle-time=0",
                            "--width=1600", "--height=900"});
    EXPECT_TRUE(QTest::qWaitFor([&] { return QFile::exists(runtime.filePath("screen")); }, 60'000));

    environment.insert("WAYLAND_DISPLAY", runtime.filePath("screen"));
    environment.insert("CHAOPHONE_TEST_PLATFORM", "wayland");
    // Mesa unloads its driver, whose leak can then be told from ours only by its callers.
    environment.insert("ASAN_OPTIONS", "fast_unwind_on_malloc=0");
    QProcess test;
    test.setProcessEnvironment(environment);
    test.setProcessChannelMode(QProcess::MergedChannels);
    test.start(QCoreApplication::applicationFilePath(),
               {QString("--gtest_filter=Wayland.") + testing::UnitTest::GetInstance()->current_test_info()->name()});
    test.waitForFinished(200'000);
    const std::string said = test.readAll().toStdString();
    EXPECT_THAT(said, testing::HasSubstr("[  PASSED  ] 1 test"));
    EXPECT_TRUE(test.exitStatus() == QProcess::NormalExit && test.exitCode() == 0) << said;
    weston.terminate();
    weston.waitForFinished();
}

/// With no keyboard there, no window ever becomes active.
class Wayland : public Window {
protected:
    void SetUp() override { SKIP_ON_WINDOWS("It needs Weston."); }

    /// Ours under Qt 6.4, and Qt's own later.
    static QAbstractButton* wayBack(const QDockWidget& dock) {
        for (const QString& name : {dock.objectName() + "-put-back", QString("qt_dockwidget_floatbutton")}) {
            if (auto* button = dock.findChild<QAbstractButton*>(name); button != nullptr && button->isVisible()) {
                return button;
            }
        }
        return nullptr;
    }
};

} // namespace

TEST_F(Wayland, TheMotionGoesOnInAFloatingPanelWhichReturnsToItsPlace) {
    if (qEnvironmentVariableIsEmpty("CHAOPHONE_TEST_PLATFORM")) {
        repeatUnderWeston();
        return;
    }
    ASSERT_EQ(QGuiApplication::platformName(), "wayland");
    ui::rememberUnfolded("parameters", true);
    window = std::make_unique<ui::MainWindow>(builtInSystems());
    window->show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(window.get(), 60'000));
    strikeAndRunTo(0.2);

    for (const char* name : {"animation", "parameters", "real-time"}) {
        auto& dock = find<QDockWidget>(name);
        const int left = dock.x();
        dock.setFloating(true);
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&dock, 60'000));
        EXPECT_TRUE(eventually([&, later = now() + 0.2] { return now() > later; }));

        QAbstractButton* button = wayBack(dock);
        ASSERT_NE(button, nullptr) << name;
        EXPECT_FALSE(button->geometry().intersects(dock.widget()->geometry()));
        QTest::mouseClick(button, Qt::LeftButton);
        EXPECT_TRUE(eventually([&] {
            return !dock.isFloating() && dock.isVisible() && std::abs(dock.x() - left) < 20;
        })) << name
            << ' ' << dock.x() << ' ' << left;
        EXPECT_FALSE(find<QAbstractButton>(dock.objectName() + "-put-back").isVisible());
        EXPECT_EQ(dock.contentsMargins(), QMargins());
    }
}

} // namespace chaophone::test
