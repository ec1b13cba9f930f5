#pragma once

#include <QFileDevice>

#include <memory>
#include <string_view>

namespace chaophone {

/// A file that appears whole or not at all: until commit() succeeds, any older file of that name is untouched.
/// Devices and pipes, which cannot be replaced, are written directly. One thread at a time.
class AtomicFile {
public:
    /// Throws an InputError if the place cannot be written, so open it before a long computation.
    explicit AtomicFile(const QString& path);

    /// These throw a RunError that names the file and the cause.
    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    QString path_;
    std::unique_ptr<QFileDevice> file_;
};

/// Opens, writes and commits an AtomicFile.
void writeWhole(const QString& path, QByteArrayView bytes);

/// Whether two names lead to one file or stream, by whatever links.
bool isSameFile(const QString& one, const QString& other);

/// "notes (copy).txt" beside "notes.txt", with a number if that is taken too.
QString nameForCopy(const QString& path);

} // namespace chaophone
