#pragma once

#include "app/lab/io/AtomicFile.h"
#include "libphysics/run/JobControl.h"
#include <QByteArrayView>
#include <QProcess>
#include <QSize>
#include <QTemporaryDir>

namespace chaophone::ui {

enum class FilmFormat { Mp4, WebM, Gif };

/// The path of the ffmpeg program; empty if there is none.
QString findFfmpeg();

/// What to do if there is none.
Message lackOfFfmpeg();

/// Pipes frames through ffmpeg into a file, which appears whole or not at all. Its calls wait, so it belongs to a pool
/// thread. They throw an Error, or Cancelled.
class FilmEncoder {
public:
    struct Settings {
        FilmFormat format = FilmFormat::Mp4;
        QSize pixels{}; ///< Even, both ways.
        int framesPerSecond = 30;
        std::string wav{}; ///< The sound track, if any. A GIF has none.
    };

    FilmEncoder(const QString& path, const Settings& settings, std::stop_token stop);
    ~FilmEncoder();
    FilmEncoder(const FilmEncoder&) = delete;
    FilmEncoder& operator=(const FilmEncoder&) = delete;

    /// Rows from the top, four bytes a pixel: red, green, blue and one that is ignored.
    void addFrame(QByteArrayView pixels);
    void finish();

private:
    void stopIfAsked() const;
    [[noreturn]] void fail();

    AtomicFile file_;
    std::stop_token stop_;
    QTemporaryDir scratch_; ///< MP4 cannot be streamed out, as its index goes in front.
    QProcess ffmpeg_;
};

} // namespace chaophone::ui
