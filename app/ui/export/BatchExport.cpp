#include "app/ui/export/BatchExport.h"

#include "app/ui/MainWindow.h"
#include <QCoreApplication>
#include <QDir>
#include <QEventLoop>
#include <QTimer>

namespace chaophone::ui {

void exportEverything(const Catalogue& catalogue, Session session, double seconds, const QString& folder,
                      const Watch& watch) {
    const QDir into(folder);
    if (folder.isEmpty() || !into.mkpath(".")) {
        throw InputError(TR("export", "Cannot make the folder “%1”."), {folder.toStdString()});
    }
    AtomicFile wav(into.filePath("note.wav"));
    const bool startsGhost =
        !session.run && session.view["ghost"].toBool() && session.experiment.descriptor().offers(Companion::Ghost);
    session.run = std::make_shared<const SavedRun>(runOn(session.origin(), seconds, startsGhost, watch));

    MainWindow window(catalogue);
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.show();
    QObject::connect(&window.listener(), &Listener::notified,
                     [&watch](const QString& text, Severity /*severity*/) { watch.tell({text.toStdString()}); });
    // With no path, it stays out of the recent files.
    session.path.clear();
    window.document().open(session);
    QCoreApplication::processEvents();
    QTimer wakeUp;
    wakeUp.start(50);
    while (window.isComputing()) {
        watch.pass(0, 1);
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    if (window.workbench().state() == Workbench::State::Failed) {
        throw RunError(window.workbench().failure().toStdString());
    }

    const std::optional<HeardNote>& heard = window.listener().heard();
    const Note note = heard ? *heard->note : renderNote(session.run->experiment, {}, watch);
    watch.tell(note.health.warnings());

    const QSize pixels = ImageRequest().pixels;
    for (const Exhibit* exhibit : window.findChildren<Exhibit*>()) {
        watch.pass(0, 1);
        if (exhibit->isOpen() || exhibit->fileName() == "animation") {
            const Drawing drawing = exhibit->drawing(pixels, session.title);
            writeWhole(into.filePath(exhibit->fileName() + ".png"),
                       encodeDrawing(drawing, ImageFormat::Png, pixels, exhibit->title()));
            writeWhole(into.filePath(exhibit->fileName() + ".pdf"),
                       encodeDrawing(drawing, ImageFormat::Pdf, pixels, exhibit->title()));
        }
    }
    wav.write(wavOf(note, session.run->experiment, WavFormat::Pcm24, session.title.toStdString()));
    wav.commit();
}

} // namespace chaophone::ui
