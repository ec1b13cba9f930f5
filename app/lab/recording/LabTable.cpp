#include "app/lab/recording/LabTable.h"

#include "libaudio/SoundReader.h"

#include <QFileInfo>
#include <QTextStream>

#include <QStringEncoder>
#include <cmath>

namespace chaophone {
namespace {

constexpr auto soundEndings = "wav flac ogg oga opus aif aiff mp3 caf w64";
constexpr auto tableEndings = "csv tsv txt dat tab asc log prn";

bool hasEnding(const QString& path, const QString& endings) {
    return endings.split(' ').contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool isSoundFile(const QString& path) {
    return hasEnding(path, soundEndings);
}

InputError tooLargeForATable() {
    return InputError(TR("recording", "it is larger than the limit of 256 MiB."));
}

LabTable tableOfSound(const QFile& file, const JobControl& job) {
    SoundReader reader(file.handle());
    LabTable table{.sampleRate = reader.sampleRate(), .form = TR("recording", "a sound")};
    if (reader.channels() == 0) {
        throw InputError(TR("recording", "it is no sound that can be read (%1)"), {reader.failure()});
    }
    // What 256 MiB hold at 16 bits.
    if (reader.frames() > mostTableBytes / 2 / reader.channels()) {
        throw InputError(TR("recording", "it has more than %1 samples."), {std::to_string(mostTableBytes / 2)});
    }
    const auto channels = static_cast<std::size_t>(reader.channels());
    for (std::size_t place = 0; place < channels; ++place) {
        const std::string side = place == 0 ? "left" : "right";
        table.columns.push_back(
            {place, {channels == 2 ? side : "sound" + (channels > 2 ? std::to_string(place + 1) : "")}});
    }
    for (std::span<const double> block; !(block = reader.next()).empty(); table.rows += block.size() / channels) {
        job.pass(table.rows, static_cast<std::size_t>(reader.frames()));
        for (std::size_t i = 0; i < block.size(); ++i) {
            if (std::isfinite(block[i])) {
                table.columns[i % channels].rows.push_back(static_cast<std::uint32_t>(table.rows + i / channels));
                table.columns[i % channels].values.push_back(block[i]);
            }
        }
    }
    if (table.rows == 0) {
        throw InputError(TR("recording", "it holds no samples."));
    }
    if (std::cmp_less(table.rows, reader.frames())) {
        table.notices.push_back({TR("recording", "The sound breaks off after %1 of its %2 samples."),
                                 {std::to_string(table.rows), std::to_string(reader.frames())}});
    }
    return table;
}

LabTable tableOfText(QFile& file, const JobControl& job) {
    QTextStream stream(&file);
    QStringEncoder toUtf8(QStringEncoder::Utf8);
    std::string text;
    text.reserve(static_cast<std::size_t>(file.size()));
    // In pieces, since a pipe tells no size and a device has no end.
    for (QString piece; !(piece = stream.read(1 << 15)).isEmpty(); job.pass(0, 1)) {
        text += QByteArray(toUtf8(piece)).toStdString();
        if (std::cmp_greater(text.size(), mostTableBytes)) {
            throw tooLargeForATable();
        }
    }
    return findTable(text, job);
}

} // namespace

QString recordingPatterns() {
    return "*." + QString("%1 %2").arg(tableEndings, soundEndings).replace(" ", " *.");
}

bool isRecordingFile(const QString& path) {
    // A spreadsheet's own file is then refused with advice.
    return isSoundFile(path) || hasEnding(path, tableEndings) || hasEnding(path, "xls xlsx ods");
}

LabTable readLabTable(const QString& path, const JobControl& job) try {
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        throw InputError(TR("session", "it is a folder."));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(file.exists() ? Message(file.errorString().toStdString())
                                       : TR("session", "there is no such file."));
    }
    if (file.size() > mostTableBytes) {
        throw tooLargeForATable();
    }
    LabTable table = isSoundFile(path) ? tableOfSound(file, job) : tableOfText(file, job);
    table.file = path.toStdString();
    return table;
} catch (const InputError& error) {
    throw InputError(TR("session", "Cannot open “%1”: %2"), {path.toStdString(), error.message()});
}

} // namespace chaophone
