#pragma once

#include "app/cli/CommandLine.h"
#include "libphysics/text/Spelling.h"
#include "tests/support/Portability.h"
#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <gmock/gmock.h>
#include <sstream>

namespace chaophone::test {

struct Outcome {
    cli::ExitStatus status{};
    std::string out;
    std::string err;

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object(); }
    [[nodiscard]] std::vector<std::string> lines() const { return split(out.substr(0, out.size() - 1), '\n'); }
};

inline Outcome runCli(const std::string& words, const QString& journals = {}) {
    std::ostringstream out;
    std::ostringstream err;
    const cli::ExitStatus status = cli::runCommandLine(builtInSystems(), split(words, ' '),
                                                       {.out = out, .err = err, .journals = journals.toStdString()});
    return {status, out.str(), err.str()};
}

/// Its status is −1 if it was killed.
struct Finished {
    int status = 0;
    QByteArray out{};
    std::string err{};
};

inline Finished runProgram(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    const bool ended = process.waitForFinished(200'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError().toStdString()};
}

/// A temporary folder for a test.
class Files {
public:
    [[nodiscard]] std::string path(const QString& name) const { return folder.filePath(name).toStdString(); }
    [[nodiscard]] QStringList files() const {
        return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    [[nodiscard]] QByteArray contents(const QString& name) const {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void put(const QString& name, const QByteArray& bytes) const { writeWhole(path(name), bytes.toStdString()); }

    QTemporaryDir folder;
};

class CommandFiles : public testing::Test, public Files {};

} // namespace chaophone::test
