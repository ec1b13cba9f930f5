#include "app/ui/export/Exporter.h"

#include "libaudio/Shaping.h"
#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QImage>
#include <functional>

namespace chaophone::ui {
namespace {

/// A tone's recording goes on growing, so the pool gets a copy, shaped like a note.
HeardNote frozen(HeardNote heard) {
    if (heard.isTone) {
        const auto note = std::make_shared<Note>(*heard.note);
        note->sound.samples.resize(std::max<std::size_t>(note->sound.samples.size(), 1));
        shapeNote(note->sound.samples, note->sound.sampleRate, 0);
        heard = {heard.experiment, note};
    }
    return heard;
}

const HeardNote& heardBy(const Listener& listener) {
    if (!listener.heard()) {
        throw InputError(TR("export", "There is no note yet. Press Strike first, with Listen open."));
    }
    return *listener.heard();
}

} // namespace

Exporter::Exporter(Workbench& workbench, const Listener& listener, const Document& document, JobBar& jobs)
    : workbench_(workbench), listener_(listener), document_(document), jobs_(jobs) {
    connect(&jobs, &JobBar::failed, &workbench_, &Workbench::report);
}

Exporter::Saver Exporter::saver(std::function<void(const QString&, const Watch&)> write) {
    return [this, write = std::move(write)](const QString& path) {
        jobs_.start(
            QFileInfo(path).fileName().right(30),
            [write, path](const Watch& watch) {
                write(path, watch);
                return path;
            },
            [this](const QString& saved) {
                emit workbench_.notified(tr("Saved %1").arg(QDir::toNativeSeparators(saved)), Severity::Information);
            });
    };
}

void Exporter::copyImage(const Exhibit& exhibit) {
    const QSize pixels = ImageRequest().pixels;
    jobs_.start(
        exhibit.title(),
        [drawing = exhibit.drawing(pixels, {}), pixels](const Watch& /*watch*/) { return imageOf(drawing, pixels); },
        [this](const QImage& image) {
            QGuiApplication::clipboard()->setImage(image);
            emit workbench_.notified(tr("The image is on the clipboard."), Severity::Information);
        });
}

Exporter::Saver Exporter::image(const Exhibit& exhibit, const ImageRequest& request) {
    return saver([drawing = exhibit.drawing(request.pixels,
                                            request.withCaption ? std::optional(document_.title()) : std::nullopt),
                  request, title = exhibit.title()](const QString& path, const Watch& watch) {
        const QByteArray bytes = encodeDrawing(drawing, request.format, request.pixels, title);
        watch.pass(1, 1);
        writeWhole(path, bytes);
    });
}

Exporter::Saver Exporter::table(const Exhibit& exhibit, bool whole) {
    return saver([write = exhibit.table(whole)](const QString& path, const Watch& watch) {
        AtomicFile file(path);
        write([&file](std::string_view text) { file.write(text); }, watch);
        watch.pass(1, 1);
        file.commit();
    });
}

Exporter::Saver Exporter::sound(WavFormat format) {
    return saver([heard = frozen(heardBy(listener_)), format, title = document_.title()](const QString& path,
                                                                                         const Watch& watch) {
        const auto bytes = wavOf(*heard.note, heard.experiment, format, title.toStdString());
        watch.pass(1, 1);
        writeWhole(path, bytes);
    });
}

Exporter::Saver Exporter::film(const FilmRequest& request) {
    std::function<Film(const Watch&)> prepare;
    if (request.take) {
        prepare = [request, experiment = workbench_.experiment(), capture = workbench_.capture()](const Watch& watch) {
            return filmOfRun({experiment, capture.get(watch.stop)}, *request.take, request.shape, watch.stop);
        };
    } else {
        prepare = [request, note = frozen(heardBy(listener_))](const Watch& /*watch*/) {
            HeardNote heard = note;
            if (!heard.spectrogram) {
                heard.spectrogram =
                    std::make_shared<const Spectrogram>(heard.note->sound.samples, heard.note->sound.sampleRate);
            }
            return filmOfNote(heard, request.shape);
        };
    }
    return saver([prepare, format = request.format,
                  colours = request.onWhite ? &paperTheme() : &theme()](const QString& path, const Watch& watch) {
        const ThemeScope scope(*colours);
        if (format) {
            writeFilm(prepare(watch), path, *format, watch);
        } else {
            writeFrames(prepare(watch), path, watch);
        }
    });
}

} // namespace chaophone::ui
