#pragma once

#include <QDir>
#include <QTemporaryDir>

namespace chaophone {

/// A folder that appears whole or not at all. One thread at a time.
class StagedFolder {
public:
    /// Throws an InputError if nothing can be written beside `path`.
    explicit StagedFolder(const QString& path);

    void write(const QString& name, QByteArrayView bytes) const;
    /// Puts it in the place of whatever is there. Throws a RunError, and leaves that as it was, if it cannot.
    void commit() const;

private:
    QString path_;
    QTemporaryDir staging_;
    QDir content_;
};

} // namespace chaophone
