#include "app/ui/export/FilmEncoder.h"

#include "libphysics/platform/Platform.h"

#include <QCoreApplication>
#include <QFile>
#include <QStandardPaths>

namespace chaophone::ui {
namespace {

constexpr int pollMilliseconds = 50;

QStringList encodingOf(FilmFormat format) {
    if (format == FilmFormat::Gif) {
        // A palette for each frame: one for all would hold the whole film in memory.
        return QString(
                   "-vf split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none -an -f gif")
            .split(' ');
    }
    // From version 7, ffmpeg takes the colour tags from the frames and ignores options that give them.
    const QString colours = "-vf scale=out_color_matrix=bt709,format=yuv420p,"
                            "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv ";
    return (colours +
            (format == FilmFormat::Mp4
                 ? "-c:v libx264 -preset veryfast -crf 18 -c:a aac -b:a 192k -ar 48000 -movflags +faststart -f mp4"
                 : "-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -crf 26 -b:v 0 -c:a libopus -b:a 128k -ar 48000 -f "
                   "webm"))
        .split(' ');
}

} // namespace

QString findFfmpeg() {
    const QString beside = QStandardPaths::findExecutable("ffmpeg", {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? QStandardPaths::findExecutable("ffmpeg") : beside;
}

Message lackOfFfmpeg() {
    return {TR("film",
               "MP4, WebM and GIF need the program ffmpeg, which is not installed. %1 PNG frames need nothing more."),
            {isWindows ? TR("film", "Type “winget install ffmpeg” in a terminal and start Chaophone again, or put "
                                    "ffmpeg.exe from ffmpeg.org beside chaophone.exe.")
                       : TR("film", "Your system's package of that name has it.")}};
}

FilmEncoder::FilmEncoder(const QString& path, const Settings& settings, std::stop_token stop)
    : file_(path.toStdString()), stop_(std::move(stop)) {
    const QString program = findFfmpeg();
    if (program.isEmpty()) {
        throw RunError(lackOfFfmpeg());
    }
    if (!scratch_.isValid()) {
        throw RunError(TR("film", "Cannot make a temporary folder for the film: %1"),
                       {scratch_.errorString().toStdString()});
    }
    // No word of the user's reaches ffmpeg: it works in the scratch folder, on fixed names.
    QStringList arguments = QString("-loglevel error -f rawvideo -pix_fmt rgb0 -s %1x%2 -r %3 -i pipe:0")
                                .arg(settings.pixels.width())
                                .arg(settings.pixels.height())
                                .arg(settings.framesPerSecond)
                                .split(' ');
    if (!settings.wav.empty() && settings.format != FilmFormat::Gif) {
        writeWhole(scratch_.filePath("sound.wav").toStdString(), settings.wav);
        arguments << "-i"
                  << "sound.wav";
    }
    ffmpeg_.setWorkingDirectory(scratch_.path());
    ffmpeg_.start(program, arguments + encodingOf(settings.format) + QStringList("film"));
    if (!ffmpeg_.waitForStarted()) {
        fail();
    }
}

FilmEncoder::~FilmEncoder() {
    ffmpeg_.kill();
    ffmpeg_.waitForFinished();
}

void FilmEncoder::stopIfAsked() const {
    if (stop_.stop_requested()) {
        throw Cancelled();
    }
}

void FilmEncoder::fail() {
    ffmpeg_.waitForFinished(1000);
    const QByteArray said = ffmpeg_.readAllStandardError().simplified().left(300);
    throw RunError(TR("film", "ffmpeg could not make the film: %1"),
                   {said.isEmpty() ? ffmpeg_.errorString().toStdString() : said.toStdString()});
}

void FilmEncoder::addFrame(QByteArrayView pixels) {
    ffmpeg_.write(pixels.data(), pixels.size());
    while (ffmpeg_.bytesToWrite() > 0 && ffmpeg_.state() == QProcess::Running) {
        stopIfAsked();
        ffmpeg_.waitForBytesWritten(pollMilliseconds);
    }
    if (ffmpeg_.state() != QProcess::Running) {
        fail();
    }
}

void FilmEncoder::finish() {
    ffmpeg_.closeWriteChannel();
    while (ffmpeg_.state() == QProcess::Running) {
        stopIfAsked();
        ffmpeg_.waitForFinished(pollMilliseconds);
    }
    QFile film(scratch_.filePath("film"));
    // Some versions report a full disk and still end with status 0.
    ffmpeg_.setReadChannel(QProcess::StandardError);
    if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0 || ffmpeg_.bytesAvailable() > 0 ||
        !film.open(QIODevice::ReadOnly)) {
        fail();
    }
    while (!film.atEnd()) {
        stopIfAsked();
        file_.write(film.read(1 << 20).toStdString());
    }
    file_.commit();
}

} // namespace chaophone::ui
