#include "app/lab/io/StagedFolder.h"

#include "app/lab/io/AtomicFile.h"
#include "libphysics/text/Message.h"

#include <QFileInfo>

namespace chaophone {

namespace {

/// A link to a folder stays one.
QString realPathOf(const QString& path) {
    return QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath()
                                   : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace

StagedFolder::StagedFolder(const QString& path)
    : path_(realPathOf(path)),
      staging_(QFileInfo(path_).dir().filePath(".chaophone-XXXXXX")),
      content_(staging_.filePath("new")) {
    if (!staging_.isValid() || !content_.mkpath(".")) {
        throw InputError(TR("lab", "Cannot write “%1”: %2"),
                         {path.toStdString(), staging_.errorString().toStdString()});
    }
}

void StagedFolder::write(const QString& name, QByteArrayView bytes) const {
    writeWhole(content_.filePath(name), bytes);
}

void StagedFolder::commit() const {
    const QString older = staging_.filePath("old");
    const bool hasOlder = QFileInfo::exists(path_) && QDir().rename(path_, older);
    if (!QDir().rename(content_.path(), path_)) {
        if (hasOlder) {
            QDir().rename(older, path_);
        }
        throw RunError(TR("lab", "Cannot write “%1”: %2"),
                       {path_.toStdString(), TR("film", "the finished folder could not be given that name.")});
    }
}

} // namespace chaophone
