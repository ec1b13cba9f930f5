#include "app/lab/io/Journal.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

#include <sys/file.h>
#include <sys/stat.h>

#include <cstring>
#include <utility>

namespace chaophone {
namespace {

constexpr qint64 checksumSize = 8;

QByteArray digestOf(const std::string& text) {
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256).left(16).toHex();
}

} // namespace

Journal::Journal(const QString& folder, Job job, std::function<void(const Message&)> tell)
    : job_(std::move(job)),
      tell_(std::move(tell)),
      heading_("Chaophone journal " + digestOf(job_.recipe + "\n" + job_.numerics) + "\n"),
      file_(folder + "/" + digestOf(job_.recipe) + ".journal") {
    if (folder.isEmpty()) {
        return;
    }
    QDir().mkpath(folder);
    if (open() && file_.size() > 0 && file_.read(heading_.size()) != heading_) {
        tell_({TR("sweep", "The journal “%1” is damaged or of other numerics, and is not used."),
               {file_.fileName().toStdString()}});
        // Whoever is still writing to it keeps the old file.
        file_.remove();
        open();
    }
    if (!file_.isOpen() || !file_.seek(0) || file_.write(heading_) != heading_.size()) {
        failure_ = file_.errorString().toStdString();
        tellOfFailure();
        discard();
        return;
    }
    countRecords();
}

Journal::~Journal() {
    if (file_.isOpen() && file_.size() <= heading_.size()) {
        discard();
    }
    tellOfFailure();
}

bool Journal::open() {
    if (file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        flock(file_.handle(), LOCK_SH | LOCK_NB);
    }
    return file_.isOpen();
}

qint64 Journal::recordSize() const {
    return checksumSize + static_cast<qint64>(job_.numbersInRecord * sizeof(double));
}

QByteArray Journal::checksum(std::size_t index, QByteArrayView numbers) const {
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(heading_ + QByteArray::number(static_cast<qulonglong>(index)));
    hash.addData(numbers);
    return hash.result().left(checksumSize);
}

QByteArray Journal::read(Tile items) {
    const std::scoped_lock lock(mutex_);
    const qint64 start = heading_.size() + static_cast<qint64>(items.first) * recordSize();
    return file_.isOpen() && start < file_.size() && file_.seek(start)
               ? file_.read(std::min(static_cast<qint64>(items.count) * recordSize(), file_.size() - start))
               : QByteArray();
}

void Journal::countRecords() {
    const auto atOnce = static_cast<std::size_t>(1 + (1 << 20) / recordSize());
    std::size_t damaged = 0;
    QByteArray bytes;
    for (std::size_t index = 0;
         index < job_.records && !(bytes = read({index, std::min(atOnce, job_.records - index)})).isEmpty();) {
        for (qint64 at = 0; at < bytes.size(); at += recordSize(), ++index) {
            const QByteArray record = bytes.mid(at, recordSize());
            const bool isSound = record.left(checksumSize) == checksum(index, record.mid(checksumSize));
            found_ += isSound ? 1 : 0;
            // Zeros are the gap of a result that had not come yet.
            damaged += !isSound && record.count('\0') < record.size() ? 1 : 0;
        }
    }
    if (damaged > 0) {
        tell_({TR("sweep", "The journal “%1” is damaged in part. What is lost is computed again."),
               {file_.fileName().toStdString()}});
    }
}

std::vector<std::vector<double>> Journal::recall(Tile items) {
    std::vector<std::vector<double>> results(items.count);
    const QByteArray bytes = found_ > 0 ? read(items) : QByteArray();
    for (std::size_t i = 0; static_cast<qint64>(i + 1) * recordSize() <= bytes.size(); ++i) {
        const QByteArrayView record = QByteArrayView(bytes).sliced(static_cast<qint64>(i) * recordSize(), recordSize());
        if (const QByteArrayView numbers = record.sliced(checksumSize);
            record.startsWith(checksum(items.first + i, numbers))) {
            results[i].resize(job_.numbersInRecord);
            std::memcpy(results[i].data(), numbers.data(), static_cast<std::size_t>(numbers.size()));
        }
    }
    return results;
}

void Journal::keep(std::size_t first, std::span<const std::vector<double>> results) {
    if (!file_.isOpen()) {
        return;
    }
    QByteArray bytes;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const QByteArrayView numbers(reinterpret_cast<const char*>(results[i].data()), recordSize() - checksumSize);
        bytes.append(checksum(first + i, numbers)).append(numbers);
    }
    const std::scoped_lock lock(mutex_);
    if (failure_.empty() && (!file_.seek(heading_.size() + static_cast<qint64>(first) * recordSize()) ||
                             file_.write(bytes) != bytes.size())) {
        failure_ = file_.errorString().toStdString();
    }
}

void Journal::tellOfFailure() {
    if (!failure_.empty()) {
        tell_({TR("sweep", "Cannot write the journal “%1”: %2. After an interruption, the work would be done again."),
               {file_.fileName().toStdString(), std::exchange(failure_, {})}});
    }
}

void Journal::discard() {
    struct stat own{};
    struct stat named{};
    // A file system may have no locks at all.
    if (file_.isOpen() && (flock(file_.handle(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) &&
        fstat(file_.handle(), &own) == 0 && stat(QFile::encodeName(file_.fileName()).constData(), &named) == 0 &&
        own.st_ino == named.st_ino) {
        file_.remove();
    }
    file_.close();
}

std::vector<Message> resumption(std::size_t runsDone, std::size_t runs) {
    if (runsDone == 0) {
        return {};
    }
    return {{TR("sweep", "Resuming from the journal: %1 of %2 runs are done already."),
             {std::to_string(runsDone), std::to_string(runs)}}};
}

QString journalFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/chaophone/journals";
}

} // namespace chaophone
