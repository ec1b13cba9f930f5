#include "app/ui/export/Film.h"

#include "app/lab/live/Recorder.h"
#include "app/ui/base/Words.h"
#include "app/ui/export/FigureDrawing.h"
#include "app/ui/export/SceneDrawing.h"
#include "libphysics/system/Channels.h"
#include "libphysics/text/NumberFormat.h"
#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImage>
#include <QTemporaryDir>
#include <cmath>

namespace chaophone::ui {
namespace {

constexpr double longestFilm = 3600;

class FrameRenderer {
public:
    FrameRenderer(const Origin& origin, Take take, const std::stop_token& stop)
        : runner_(runFrom(origin, {}, stop)), recorder_(runner_.experiment()), take_(std::move(take)) {}

    Drawing shoot(double time, QSize size) {
        const Experiment& experiment = runner_.experiment();
        if (!experiment.descriptor().trails.empty()) {
            // Only the trails need what lies between two frames.
            recorder_.skipToTrailsOf(time);
            for (Recording unused; recorder_.nextTime() <= time; unused = {}) {
                recorder_.recordNext(runner_, unused);
            }
        }
        const double energy = runner_.sample(time, &Roles::energy);
        const Scene scene = recorder_.draw(runner_, take_.look);
        take_.camera.follow(scene);
        return drawingOf(scene, take_.camera, size, timeReadout(time, experiment.timeScale()), energy);
    }

private:
    Runner runner_;
    Recorder recorder_;
    Take take_;
};

QImage filmFrame(const Film& film, std::size_t number, const JobControl& job) {
    job.pass(number, film.frames);
    return imageOf(film.frame(number), film.shape.pixels);
}

} // namespace

void checkTake(const Take& take) {
    const double seconds = take.times.size() / take.speed;
    if (seconds <= 0) {
        throw InputError(TR("film", "The film must end after it begins, but goes from %1 to %2."),
                         {formatQuantity(take.times.min, "s"), formatQuantity(take.times.max, "s")});
    }
    if (seconds > longestFilm) {
        throw InputError(
            TR("film", "The film would last %1, and the limit is an hour. Raise its speed or shorten its span."),
            {durationText(seconds).toStdString()});
    }
}

Film filmOfRun(const Origin& origin, const Take& take, FilmShape shape, const std::stop_token& stop) {
    checkTake(take);
    const double perFrame = take.speed / shape.framesPerSecond;
    return {shape, static_cast<std::size_t>(std::max(std::round(take.times.size() / perFrame), 1.0)),
            [renderer = std::make_shared<FrameRenderer>(origin, take, stop), start = take.times.min, perFrame,
             size = layoutSizeFor(shape.pixels)](std::size_t number) {
                return renderer->shoot(start + perFrame * static_cast<double>(number), size);
            }};
}

Film filmOfNote(const HeardNote& heard, FilmShape shape) {
    const Sound& sound = heard.note->sound;
    const Figure figure = spectrogramFigure(&heard, {{0, sound.seconds()}, wholeNote(heard).hertz}, shape.pixels);
    return {shape, static_cast<std::size_t>(std::ceil(sound.seconds() * shape.framesPerSecond)),
            [figure, shape](std::size_t number) {
                return drawingOf(figure, layoutSizeFor(shape.pixels),
                                 static_cast<double>(number + 1) / shape.framesPerSecond);
            },
            wavOf(*heard.note, heard.experiment, WavFormat::Pcm24)};
}

void writeFilm(const Film& film, const QString& path, FilmFormat format, const JobControl& job) {
    FilmEncoder encoder(path, {format, film.shape.pixels, film.shape.framesPerSecond, film.wav}, job.stop);
    for (std::size_t number = 0; number < film.frames; ++number) {
        const QImage image = filmFrame(film, number, job).convertToFormat(QImage::Format_RGBX8888);
        encoder.addFrame({image.constBits(), image.sizeInBytes()});
    }
    encoder.finish();
}

void writeFrames(const Film& film, const QString& folder, const JobControl& job) {
    const auto refuse = [&](const Message& cause) {
        throw InputError(TR("lab", "Cannot write “%1”: %2"), {folder.toStdString(), cause});
    };
    if (QFileInfo::exists(folder)) {
        refuse(TR("film", "it exists already, and frames need a new folder."));
    }
    const QTemporaryDir staging(QFileInfo(folder).absoluteDir().filePath(".frames-XXXXXX"));
    if (!staging.isValid()) {
        refuse(staging.errorString().toStdString());
    }
    const QDir frames(staging.filePath("frames"));
    frames.mkpath(".");
    for (std::size_t number = 0; number < film.frames; ++number) {
        QBuffer png;
        filmFrame(film, number, job).save(&png, "PNG");
        writeWhole(frames.filePath(QString("frame-%1.png").arg(number + 1, 6, 10, QChar('0'))), png.data());
    }
    if (!film.wav.empty()) {
        writeWhole(frames.filePath("sound.wav"), film.wav);
    }
    if (!QDir().rename(frames.path(), folder)) {
        refuse(TR("film", "the finished folder could not be given that name."));
    }
}

} // namespace chaophone::ui
