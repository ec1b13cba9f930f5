#include "app/lab/io/AtomicFile.h"

#include "libphysics/text/Message.h"

#include <QDir>
#include <QSaveFile>
#include <cerrno>
#include <sys/stat.h>
#include <system_error>

namespace chaophone {

AtomicFile::AtomicFile(const QString& path) : path_(path) {
    const QFileInfo target(path);
    const auto refuse = [&](const Message& cause) {
        throw InputError(TR("lab", "Cannot write “%1”: %2"), {path.toStdString(), cause});
    };
    if (target.isDir() || path.isEmpty()) {
        refuse(TR("lab", "that is not the name of a file."));
    }
    if (!target.dir().exists()) {
        refuse(TR("lab", "its folder does not exist."));
    }
    // Such a name can stand for a stream that goes to a file, which must not be replaced.
    const bool isStream = path.startsWith("/dev/std") || path.startsWith("/dev/fd/");
    if (isStream || (target.exists() && !target.isFile())) {
        file_ = std::make_unique<QFile>(path);
    } else {
        file_ = std::make_unique<QSaveFile>(path);
    }
    if (!file_->open(isStream ? QIODevice::Append : QIODevice::WriteOnly)) {
        refuse(file_->errorString().toStdString());
    }
}

void AtomicFile::fail() const {
    // After a short write, Qt says only "Unknown error".
    const std::string cause = errno != 0 ? std::generic_category().message(errno) : file_->errorString().toStdString();
    throw RunError(TR("lab", "Cannot write “%1”: %2"), {path_.toStdString(), cause});
}

void AtomicFile::write(std::string_view bytes) {
    errno = 0;
    // QSaveFile can miss a failure in its own last flush, and would then put the stump in place of the good file.
    if (file_->write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes) || !file_->flush()) {
        fail();
    }
}

void AtomicFile::commit() {
    errno = 0;
    if (auto* staged = qobject_cast<QSaveFile*>(file_.get()); staged != nullptr && !staged->commit()) {
        fail();
    }
}

void writeWhole(const QString& path, QByteArrayView bytes) {
    AtomicFile file(path);
    file.write({bytes.data(), static_cast<std::size_t>(bytes.size())});
    file.commit();
}

bool isSameFile(const QString& one, const QString& other) {
    // std::filesystem cannot compare pipes.
    struct stat first{};
    struct stat second{};
    return stat(QFile::encodeName(one).constData(), &first) == 0 &&
           stat(QFile::encodeName(other).constData(), &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino && !S_ISCHR(first.st_mode);
}

QString nameForCopy(const QString& path) {
    const QFileInfo file(path);
    const QString suffix = file.suffix().isEmpty() ? QString() : '.' + file.suffix();
    for (int number = 1;; ++number) {
        const QString mark = number == 1 ? QString(" (copy)") : QString(" (copy %1)").arg(number);
        if (QString copy = file.dir().filePath(file.completeBaseName() + mark + suffix); !QFileInfo::exists(copy)) {
            return copy;
        }
    }
}

} // namespace chaophone
