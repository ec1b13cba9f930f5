#include "app/lab/session/SessionFile.h"
#include "app/ui/explore/MapPage.h"
#include "app/ui/explore/SectionPage.h"
#include "libanalysis/Exponents.h"
#include "tests/app/ui/WindowFixture.h"
#include "tests/support/Commands.h"
#include <QAbstractButton>
#include <QByteArray>
#include <QClipboard>
#include <QDockWidget>
#include <QImage>
#include <QLabel>
#include <QList>
#include <QString>
#include <QTest>
#include <QWidget>
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

namespace chaophone::test {
namespace {

using testing::HasSubstr;

class Explore : public Window {
protected:
    void explore(const std::string& link, const QString& page) {
        workbench().store.open(experimentOf(link));
        find<QDockWidget>("explore").raise();
        click(page + "-page");
        ASSERT_TRUE(eventually([&] { return !textOf("explore-status").empty(); }));
    }

    void finish() {
        ASSERT_TRUE(eventually([&] { return !window->isComputing(); }));
    }

    void clickAt(const QString& name, QPointF value) {
        auto& plot = find<ui::Plot>(name);
        QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.pixelOf(value).toPoint());
    }

    const SweepGrid& grid() {
        const std::optional<SweepGrid>& made = find<ui::MapPage>("map").grid();
        if (!made) {
            throw std::runtime_error("no map: " + textOf("explore-status"));
        }
        return *made;
    }

    void smallFlipMap() {
        explore("double-pendulum", "map");
        type("map-x-count", "24");
        type("map-y-count", "20");
        finish();
    }
};

} // namespace

TEST_F(Explore, AClickOnTheMapRunsAndPlaysThatVeryCell) {
    smallFlipMap();
    ASSERT_EQ(grid().sweep().size(), 480U);
    const std::size_t point = ui::MapFigure(grid()).pointAt({110, 60});
    const double flip = grid().cell(point).value_or(Cell{}).value;
    clickAt("map", ui::MapFigure(grid()).placeOf(point));
    ASSERT_TRUE(eventually([&] { return listener().playback.isSounding(); }));
    EXPECT_EQ(workbench().run.state(), ui::RunController::State::Moving);
    EXPECT_EQ(valuesAt(workbench().run.history().record().experiment, 20, {"flip_time"}).front(), flip);
    EXPECT_EQ(listener().notes.heard().value_or(ui::HeardNote{experimentOf("fput")}).experiment,
              workbench().store.experiment());

    // The map is the same for every one of its cells, so it stays.
    finish();
    EXPECT_TRUE(figureOf("map").ring);
    trigger("undo");
    EXPECT_EQ(workbench().store.experiment(), experimentOf("double-pendulum"));
}

TEST_F(Explore, TheMapZoomsByKeysAndIsKeptInSessions) {
    smallFlipMap();
    QTest::keyClick(&find<ui::Plot>("map"), Qt::Key_Plus);
    finish();
    const SweepSpec zoomed = grid().sweep().spec();
    EXPECT_NEAR(zoomed.axes[0].range.size(), std::numbers::pi, 0.01);
    const QImage picture = figureOf("map").picture.value_or(ui::Picture{}).image;

    const std::string saved = encodeSession(window->document().snapshot()({}));
    reopen();
    window->document().open(decodeSession(builtInSystems(), saved));
    ASSERT_TRUE(eventually([&] { return figureOf("map").picture && !window->isComputing(); }));
    EXPECT_EQ(grid().sweep().spec(), zoomed);
    EXPECT_EQ(figureOf("map").picture.value_or(ui::Picture{}).image, picture);
}

TEST_F(Explore, OneAxisGivesACurveWithErrorBarsBesideTheTheory) {
    explore("fountain", "map");
    choose("map-y", "");
    type("map-x-count", "2");
    type("map-x-from", "80 cm");
    finish();
    const ui::Figure& figure = figureOf("map");
    ASSERT_EQ(figure.dots.size(), 2U);
    EXPECT_EQ(figure.dots[0].at.x(), 0.8);
    EXPECT_EQ(figure.heading.legend.size(), 2U);
    EXPECT_GT(figure.curves[2].points[1].y(), 0);
    // The height wanders too slowly for one such run to know its error. The force at the base does not.
    EXPECT_EQ(figure.heading.remark, "runs too short for error bars");
    choose("map-measure", "alpha_base");
    finish();
    const ui::Curve& bars = figureOf("map").curves[0];
    EXPECT_LT(bars.points[0].y(), bars.points[1].y());
    EXPECT_EQ(figureOf("map").heading.remark, "bars: one standard error");
}

TEST_F(Explore, ALongMapShowsAtOnceAndCanBeCancelled) {
    explore("double-pendulum", "map");
    type("map-x-count", "1024");
    type("map-y-count", "1024");
    ASSERT_TRUE(
        eventually([&] { return figureOf("map").picture && grid().sweep().size() == 1U << 20U && grid().cell(512); }));
    click("explore-cancel");
    EXPECT_FALSE(window->isComputing());
    EXPECT_FALSE(grid().cell(1));
    EXPECT_TRUE(find<QAbstractButton>("explore-again").isVisible());

    type("map-with", "tua=0");
    finish();
    EXPECT_THAT(textOf("explore-status"), HasSubstr("tau"));
}

TEST_F(Explore, AClickOnTheShellLaunchesTheOrbitThroughIt) {
    explore("double-pendulum?energy=15", "section");
    type("section-orbits", "6");
    type("section-duration", "200");
    finish();
    EXPECT_EQ(find<ui::SectionPage>("section").orbits().size(), 6U);
    clickAt("section", {20, 1});
    ASSERT_TRUE(eventually([&] { return figureOf("section").ring.has_value(); }));
    const std::vector<double> start =
        valuesAt(workbench().run.history().record().experiment, 0, {"energy", "q2", "p2"});
    EXPECT_NEAR(start[0], 15, 1e-12);
    EXPECT_NEAR(start[1] * 180 / std::numbers::pi, 20, 0.5);
    EXPECT_NEAR(start[2], 1, 0.1);

    choose("section-show", "run");
    finish();
    EXPECT_EQ(find<ui::SectionPage>("section").orbits().size(), 1U);
    EXPECT_GT(figureOf("section").dots.size(), 40U);
}

TEST_F(Explore, ExponentsHaveAVerdictOrAReasonWhyNot) {
    explore("fput", "exponents");
    finish();
    EXPECT_EQ(textOf("verdict"), "Chaotic");
    EXPECT_EQ(figureOf("exponents").curves.size(), 8U);
    EXPECT_LT(figureOf("sali").curves[0].points.back().y(), 1e-12);
    type("exponents-duration", "5");
    finish();
    EXPECT_THAT(textOf("verdict"), HasSubstr("Unsettled"));

    workbench().store.open(experimentOf("fountain"));
    click("exponents-page");
    finish();
    const QList<QLabel*> reasons = window->findChildren<QLabel*>("explore-absence");
    const auto shown = std::ranges::find_if(reasons, &QLabel::isVisible);
    ASSERT_NE(shown, reasons.end());
    EXPECT_THAT((*shown)->text().toStdString(), HasSubstr("recycled"));
    EXPECT_TRUE(figureOf("exponents").curves.empty());
}

TEST_F(Explore, AClickOnTheSpectrogramShowsThatMomentOfThatStrike) {
    strikeAndRunTo(0.1);
    finish();
    const std::optional<ui::HeardNote> heard = listener().notes.heard();
    ASSERT_TRUE(heard);
    // The note outlasts a change of the chain.
    type("n", "6");
    clickAt("note-spectrogram", {4, 300});
    settle();
    EXPECT_TRUE(workbench().run.isPaused());
    EXPECT_NEAR(now() / speedupOf(experimentOf("fput")), 4, 0.03);
    EXPECT_EQ(workbench().run.history().frame().coordinates, valuesAt(experimentOf("fput"), now(), {"q*"}));
    EXPECT_TRUE(listener().notes.heard());
}

TEST_F(Explore, ThePortraitOfASoftModeIsAnEllipse) {
    workbench().store.open(experimentOf("fput?start=mode&energy=1e-9&tau=0"));
    click("displacements-chip");
    click("mode_bars-chip");
    click("portrait-chip");
    choose("portrait-x", "q2");
    choose("portrait-y", "v2");
    goTo(8);
    const ui::Plot& plot = *find<QWidget>("portrait").findChild<ui::Plot*>();
    ASSERT_TRUE(
        eventually([&] { return !plot.figure().curves.empty() && plot.figure().curves[1].points.size() > 790; }));
    const double omega = 2 * std::sqrt(10.0) * std::sin(std::numbers::pi / 10);
    const double top = std::sqrt(2e-9 * 0.4) * std::sin(2 * std::numbers::pi / 5);
    for (const QPointF& point : plot.figure().curves[1].points) {
        ASSERT_NEAR(std::hypot(omega * point.x(), point.y()) / top, 1, 1e-4);
    }
}

TEST_F(Explore, AnEnsemblesCurveIsWhatItsCopiedCommandGives) {
    SKIP_ON_WINDOWS("It needs a Unix shell.");
    explore("fput", "map");
    find<ui::MapPage>("map").restore({{"x", "energy=1:5:3"}, {"y", ""}, {"duration", "50"}, {"measure", "lyapunov"}});
    type("map-ensemble", "6");
    ASSERT_TRUE(eventually([&] {
        const std::optional<SweepGrid>& made = find<ui::MapPage>("map").grid();
        return made && made->sweep().spec().ensemble == 6 && !window->isComputing();
    }));
    click("map-copy-command");
    const QString command = QGuiApplication::clipboard()->text().replace("chaophone-cli", CHAOPHONE_CLI);
    const Cell cell = grid().cell(2).value_or(Cell{});
    EXPECT_GT(cell.standardError, 0);
    EXPECT_THAT(runProgram("sh", {"-c", command}).out.toStdString(),
                HasSubstr("5," + exactText(cell.value) + "," + exactText(cell.standardError) + "\n"));
}

TEST_F(Explore, AnEnsembleNeedsNoOtherSetting) {
    for (const char* system : {"fput", "double-pendulum", "pendulum-chain"}) {
        explore(system, "map");
        auto& page = find<ui::MapPage>("map");
        page.restore({{"duration", "1"}, {"ensemble", "3"}});
        EXPECT_TRUE(eventually([&] { return page.grid() && page.grid()->sweep().spec().ensemble == 3; }))
            << system << textOf("explore-status");
    }
}

TEST_F(Explore, AChainTooLongToDrawStaysOutOfTheWindow) {
    workbench().store.openLink("chaophone:fput?n=5000");
    workbench().run.launch(experimentOf("fput?n=5000"));
    EXPECT_EQ(workbench().store.experiment().parameters().number("n"), 4);
    EXPECT_THAT(complaintOf([] { ui::prepared({experimentOf("fput?n=5000")}, builtInSystems(), {}); }),
                HasSubstr("command line"));
}

} // namespace chaophone::test
