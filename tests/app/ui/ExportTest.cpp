#include "app/ui/export/FigureDrawing.h"
#include "tests/app/ui/WindowFixture.h"
#include "tests/support/Commands.h"
#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QByteArrayList>
#include <QClipboard>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QDialog>
#include <QDir>
#include <QFile>
#include <QGuiApplication>
#include <QImage>
#include <QRegularExpression>
#include <set>

namespace chaophone::test {
namespace {

using testing::HasSubstr;

class Exports : public Window, public Files {
protected:
    ui::Exportable& exportable(const QString& key) { return find<ui::Exportable>(key + "-exportable"); }

    void write(const ui::Exporter::Saver& saver, const QString& name) {
        saver(folder.filePath(name));
        settle();
    }

    /// As another program draws it.
    QImage rendered(const QString& name) {
        const QString file = folder.filePath(name);
        if (name.endsWith("png")) {
            return QImage(file);
        }
        const Finished drawn = name.endsWith("svg") ? runProgram("rsvg-convert", {"-w", "960", file})
                                                    : runProgram("pdftoppm", {"-png", "-scale-to", "960", file});
        EXPECT_EQ(drawn.err, "");
        return QImage::fromData(drawn.out);
    }

    static double meanDifference(const QImage& one, const QImage& other) {
        const auto coarse = [](const QImage& image) {
            return image.scaled(96, 60, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage a = coarse(one);
        const QImage b = coarse(other);
        double sum = 0;
        for (int i = 0; i < 96 * 60; ++i) {
            sum += std::abs(qGray(a.pixel(i % 96, i / 96)) - qGray(b.pixel(i % 96, i / 96)));
        }
        return sum / (96 * 60);
    }

    std::string probed(const QString& name, const QString& fields = "codec_name,width,height,nb_read_packets") {
        return runProgram("ffprobe", {"-v", "error", "-count_packets", "-show_entries", "stream=" + fields, "-of",
                                      "csv=p=0", folder.filePath(name)})
            .out.toStdString();
    }

    ui::FilmRequest shortTake(std::optional<ui::FilmFormat> format, double end = 2) {
        return {ui::Take{{1, end}, 2, {workbench().store.experiment().parameters()}}, format, {{320, 200}, 20}};
    }
};

TEST_F(Exports, EveryFigureLooksTheSameAsPngPdfAndSvg) {
    SKIP_ON_WINDOWS("It needs Poppler and librsvg.");
    type("tau", "60");
    workbench().run.setGhost(true);
    for (QAbstractButton* chip : window->findChildren<QAbstractButton*>(QRegularExpression("-chip$"))) {
        chip->setChecked(true);
    }
    goTo(30);
    ASSERT_TRUE(eventually([&] { return listener().notes.task() == ui::NoteMaker::Task::None; }));

    const QList<ui::Exportable*> all = window->findChildren<ui::Exportable*>();
    EXPECT_GE(all.size(), 17);
    for (const ui::Exportable* each : all) {
        if (each->isOpen()) {
            SCOPED_TRACE(each->fileName().toStdString());
            write(window->exporter().image(*each, {ui::ImageFormat::Png, {960, 600}}), "a.png");
            write(window->exporter().image(*each, {ui::ImageFormat::Pdf, {960, 600}}), "a.pdf");
            write(window->exporter().image(*each, {ui::ImageFormat::Svg, {960, 600}}), "a.svg");
            const QImage png = rendered("a.png");
            QImage white = png;
            white.fill(Qt::white);
            ASSERT_EQ(png.size(), QSize(960, 600));
            EXPECT_EQ(png.pixelColor(1, 1), QColor(Qt::white));
            // Viewers draw thin lines more or less heavily, but a figure is far nearer to its twin than to a blank.
            EXPECT_LT(meanDifference(png, rendered("a.pdf")), 0.5 * meanDifference(png, white));
            EXPECT_LT(meanDifference(png, rendered("a.svg")), 0.5 * meanDifference(png, white));
        }
    }
}

TEST_F(Exports, ACurveThatLeavesItsAxesIsClippedInEveryFormat) {
    SKIP_ON_WINDOWS("It needs Poppler and librsvg.");
    const ui::ThemeScope onPaper(ui::paperTheme());
    const ui::Drawing drawing = ui::drawingOf(
        {.heading = {"<b>x</b> & y"}, .curves = {{Qt::red, QPolygonF(QList{QPointF(0.5, -2), QPointF(0.5, 3)})}}},
        {640, 400});
    for (const auto& [format, name] :
         {std::pair{ui::ImageFormat::Svg, "a.svg"}, std::pair{ui::ImageFormat::Pdf, "a.pdf"},
          std::pair{ui::ImageFormat::Png, "a.png"}}) {
        put(name, ui::encodeDrawing(drawing, format, {960, 600}, "<b>x</b> & y"));
        const QImage image = rendered(name);
        std::set<int> rows;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            if (const QRgb pixel = image.pixel(i % image.width(), i / image.width());
                qRed(pixel) > qGreen(pixel) + 60) {
                rows.insert(i / image.width());
            }
        }
        ASSERT_FALSE(rows.empty()) << name;
        EXPECT_NEAR(*rows.begin(), 1.5 * drawing.layers.front().clip.top(), 2) << name;
        EXPECT_NEAR(*rows.rbegin(), 1.5 * drawing.layers.front().clip.bottom(), 2) << name;
    }
    EXPECT_THAT(runProgram("pdftotext", {folder.filePath("a.pdf"), "-"}).out.toStdString(), HasSubstr("<b>x</b> & y"));
}

TEST_F(Exports, ChartDataHasEverySampleAndSeriesAsTheCommandLineGivesThem) {
    type("n", "100");
    goTo(100);
    write(window->exporter().table(exportable("displacements"), true), "all.csv");
    write(window->exporter().table(exportable("displacements"), false), "visible.csv");
    const QByteArray expected =
        QByteArray::fromStdString(runCli("simulate fput --set n=100 --duration 100 --columns q*").out);
    EXPECT_TRUE(contents("all.csv") == expected);
    EXPECT_TRUE(contents("visible.csv") ==
                expected.left(expected.indexOf('\n')) + expected.mid(expected.indexOf("\n90,")));

    write(window->exporter().table(exportable("lyapunov"), false), "exponent.csv");
    EXPECT_NEAR(contents("exponent.csv").split(',').back().toDouble(),
                runCli("lyapunov fput --set n=100 --duration 100").json()["largest"].toDouble(), 1e-12);
}

TEST_F(Exports, EveryChartOfEverySystemHasItsNumbers) {
    for (const char* link :
         {"fput?tau=20", "double-pendulum?tau=20", "pendulum-chain?note_length=0.3", "fountain?note_length=0.3"}) {
        workbench().store.open(experimentOf(link));
        workbench().run.setGhost(true);
        goTo(1);
        ASSERT_TRUE(eventually([&] { return listener().notes.task() == ui::NoteMaker::Task::None; }));
        for (QAbstractButton* chip : window->findChildren<QAbstractButton*>(QRegularExpression("-chip$"))) {
            chip->setChecked(true);
        }
        for (const ui::Exportable* each : window->findChildren<ui::Exportable*>()) {
            QFile::remove(folder.filePath("a.csv"));
            if (each->isOpen()) {
                write(window->exporter().table(*each, false), "a.csv");
                const QByteArrayList rows = contents("a.csv").trimmed().split('\n');
                ASSERT_GE(rows.size(), 2) << link << each->fileName().toStdString();
                EXPECT_EQ(rows.front().count(','), rows.back().count(','));
                EXPECT_FALSE(rows.back().contains("nan"));
            }
        }
    }
}

TEST_F(Exports, TheMenusLeadToAnImageTheClipboardAndAWav) {
    goTo(3);
    QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {99, 50}, {99, 50});
    QApplication::sendEvent(&find<QWidget>("displacements"), &rightClick);
    const QList<QAction*> actions = QApplication::activePopupWidget()->actions();
    QApplication::activePopupWidget()->hide();
    actions.at(0)->trigger();
    actions.at(1)->trigger();
    type("image-width", "800");
    giveFileName(folder.filePath("2.51J"));
    ASSERT_TRUE(eventually([&] { return files().contains("2.51J.png"); }));
    settle();
    EXPECT_EQ(rendered("2.51J.png").size(), QSize(800, 1200));
    EXPECT_EQ(QGuiApplication::clipboard()->image().size(), QSize(1920, 1200));

    ASSERT_TRUE(eventually([&] { return listener().notes.heard().has_value(); }));
    put("note.wav", "old");
    click("save-wav-button");
    choose("wav-format", "float32");
    click("go-on");
    giveFileName(folder.filePath("note"));
    answer("Replace it");
    ASSERT_TRUE(eventually([&] { return contents("note.wav") != "old"; }));
    runCli("render fput --format float32 -o " + path("same.wav"));
    EXPECT_TRUE(contents("note.wav") == contents("same.wav"));
}

TEST_F(Exports, FfprobeReadsEveryKindOfFilm) {
    SKIP_ON_WINDOWS("Debian has no ffmpeg for Windows.");
    workbench().store.open(experimentOf("double-pendulum?tau=20"));
    goTo(0.5);
    ASSERT_TRUE(eventually([&] { return listener().notes.heard().has_value(); }));
    write(window->exporter().film(shortTake(ui::FilmFormat::Mp4)), "-a; $(b).mp4");
    write(window->exporter().film(shortTake(ui::FilmFormat::WebM)), "a.webm");
    write(window->exporter().film(shortTake(ui::FilmFormat::Gif)), "a.gif");
    EXPECT_EQ(probed("-a; $(b).mp4"), "h264,320,200,10\n");
    EXPECT_EQ(probed("a.webm"), "vp9,320,200,10\n");
    EXPECT_EQ(probed("a.gif"), "gif,320,200,10\n");
    for (const char* film : {"-a; $(b).mp4", "a.webm"}) {
        EXPECT_EQ(probed(film, "color_range,color_space,color_transfer,color_primaries"),
                  "tv,bt709,iec61966-2-1,bt709\n");
    }
    write(window->exporter().film({{}, ui::FilmFormat::Mp4, {{320, 200}, 20}}), "note.mp4");
    write(window->exporter().film({{}, ui::FilmFormat::WebM, {{320, 200}, 20}}), "note.webm");
    EXPECT_THAT(probed("note.mp4"), testing::AllOf(HasSubstr("h264,320,200,11"), HasSubstr("aac")));
    EXPECT_THAT(probed("note.webm"), HasSubstr("opus"));
    EXPECT_EQ(now(), 0.5);
}

TEST_F(Exports, ACancelledFilmLeavesTheOldFile) {
    SKIP_ON_WINDOWS("Debian has no ffmpeg for Windows.");
    put("a.mp4", "old");
    window->exporter().film(shortTake(ui::FilmFormat::Mp4, 5000))(folder.filePath("a.mp4"));
    ASSERT_TRUE(eventually([&] { return find<QWidget>("cancel-export").isVisible(); }));
    click("cancel-export");
    ASSERT_TRUE(eventually([&] { return window->findChild<QWidget*>("cancel-export") == nullptr; }));
    EXPECT_EQ(files(), QStringList{"a.mp4"});
    EXPECT_EQ(contents("a.mp4"), "old");
}

TEST_F(Exports, WithoutFfmpegFramesAreOffered) {
    const QByteArray programs = qgetenv("PATH");
    qputenv("PATH", folder.path().toUtf8());
    trigger("save-film");
    qputenv("PATH", programs);
    EXPECT_EQ(find<QComboBox>("film-format").count(), 1);
    type("to", "0");
    EXPECT_TRUE(find<QDialog>("values-dialog").isVisible());
    type("to", "0.1");
    giveFileName(folder.filePath("frames"));
    ASSERT_TRUE(eventually([&] { return files() == QStringList{"frames"}; }));
    EXPECT_EQ(QDir(folder.filePath("frames")).entryList(QDir::Files).size(), 3);
    EXPECT_NE(rendered("frames/frame-000001.png"), rendered("frames/frame-000003.png"));
}

TEST_F(Exports, TheExportFlagNeedsNoDisplayAndReportsAFullDisk) {
    SKIP_ON_WINDOWS("It makes the disk full by ulimit.");
    put("a.chaophone",
        R"({"format": 1, "system": "fput", "parameters": {"tau": 30}, "view": {"charts": ["velocities"]}})");
    const auto exportUnder = [&](const QString& limit) {
        return runProgram(
            "bash",
            {"-c",
             R"(unset DISPLAY QT_QPA_PLATFORM; ulimit -f $2; exec "$0" "$1/a.chaophone" --export "$1/müsic" --duration 5)",
             CHAOPHONE_WINDOW, folder.path(), limit});
    };
    EXPECT_EQ(exportUnder("unlimited").status, 0);
    const QStringList written{"animation.pdf", "animation.png",  "note-spectrogram.pdf", "note-spectrogram.png",
                              "note.wav",      "velocities.pdf", "velocities.png"};
    EXPECT_EQ(QDir(folder.filePath("müsic")).entryList(QDir::Files | QDir::Hidden), written);
    EXPECT_THAT(runProgram("pdftotext", {folder.filePath("müsic/animation.pdf"), "-"}).out.toStdString(),
                HasSubstr("5.00"));

    const QByteArray before = contents("müsic/animation.png");
    const Finished full = exportUnder("8");
    EXPECT_EQ(full.status, 1);
    EXPECT_THAT(full.err, HasSubstr("Cannot write"));
    EXPECT_TRUE(contents("müsic/animation.png") == before);
    EXPECT_EQ(QDir(folder.filePath("müsic")).entryList(QDir::Files | QDir::Hidden), written);
}

} // namespace
TEST(BatchExport, AFailureOrAnInterruptLeavesNoFile) {
    const Files into;
    EXPECT_EQ(runProgram(CHAOPHONE_WINDOW, {"fput", "--set", "step=0.2", "--export", into.folder.path()}).status, 1);
    EXPECT_TRUE(into.files().empty());

    SKIP_ON_WINDOWS("Its second half needs a Unix signal.");
    QProcess process;
    process.start(CHAOPHONE_WINDOW,
                  {"fput", "--duration", "1e9", "--set", "tau=0", "--export", into.folder.filePath("made")});
    ASSERT_TRUE(QTest::qWaitFor([&] { return QDir(into.folder.filePath("made")).exists(); }, 60'000));
    process.terminate();
    ASSERT_TRUE(process.waitForFinished());
    EXPECT_EQ(process.exitCode(), 130);
    EXPECT_TRUE(QDir(into.folder.filePath("made")).isEmpty());
}

TEST(BatchExport, CtrlCEndsItWhileItWaitsForALongNote) {
    SKIP_ON_WINDOWS("Wine lets no program send Ctrl-C.");
    const Files into;
    QProcess process;
    process.start(CHAOPHONE_WINDOW,
                  {"fput", "--duration", "1e-4", "--set", "step=1e-8", "--export", into.folder.filePath("made")});
    // It tells how long the note will take.
    process.setReadChannel(QProcess::StandardError);
    ASSERT_TRUE(process.waitForReadyRead(120'000));
    sendInterrupt(process);
    ASSERT_TRUE(process.waitForFinished(120'000));
    EXPECT_EQ(process.exitCode(), 130);
    EXPECT_THAT(process.readAll().toStdString(), testing::HasSubstr("may take about"));
    EXPECT_TRUE(QDir(into.folder.filePath("made")).isEmpty());
}

} // namespace chaophone::test
