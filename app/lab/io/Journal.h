#pragma once

#include "libanalysis/Sweep.h"

#include <QFile>

#include <mutex>

namespace chaophone {

/// A long job's results in a file, written as they come, from which the same job can go on after any interruption.
/// Each record has a fixed place and a checksum that covers its job, so processes with the same job can share the
/// file. No trouble with it stops the job. The workers may call recall() and keep() at once.
class Journal final : public ResultStore {
public:
    struct Job {
        std::string recipe{};   ///< All that the results depend on, but for the numerics. It names the file.
        std::string numerics{}; ///< Results of others are not used.
        std::size_t records = 0;
        std::size_t numbersInRecord = 0;
    };

    /// With no folder, it keeps nothing. `tell` gets the notices, on the thread that makes or discards the journal.
    Journal(const QString& folder, Job job, std::function<void(const Message&)> tell);
    ~Journal() override;

    /// How many records it had when it was opened.
    [[nodiscard]] std::size_t found() const { return found_; }

    std::vector<std::vector<double>> recall(Tile items) override;
    void keep(std::size_t first, std::span<const std::vector<double>> results) override;

    /// For when the job's output is safe.
    void discard();

private:
    [[nodiscard]] qint64 recordSize() const;
    [[nodiscard]] QByteArray checksum(std::size_t index, QByteArrayView numbers) const;
    bool open();
    void countRecords();
    QByteArray read(Tile items);
    void tellOfFailure();

    Job job_;
    std::function<void(const Message&)> tell_;
    QByteArray heading_;
    std::mutex mutex_;
    QFile file_;
    std::size_t found_ = 0;
    std::string failure_; ///< Why it has stopped writing.
};

/// The notice that a job goes on from a journal, if it does.
std::vector<Message> resumption(std::size_t runsDone, std::size_t runs);

/// Where the command line keeps its journals.
QString journalFolder();

} // namespace chaophone
