#pragma once

#include "app/lab/io/Journal.h"
#include "app/lab/shards/Shards.h"
#include "app/lab/shards/SweepTable.h"

namespace chaophone {

/// Computes a sweep, or a shard of it, and streams it as CSV. A shard begins with a line that says what it is a shard
/// of. Where its rows could not simply be put together, as with an ensemble, it has a row for each run, by number, and
/// that line holds the table that is to be made of them.
class SweepWriter {
public:
    /// Throws an InputError. The sweep must outlive it.
    SweepWriter(const Sweep& sweep, bool withHealth, std::optional<Shard> shard);

    /// But for the recipe's link and the numerics.
    [[nodiscard]] Journal::Job journalJob() const;

    void write(Workforce workforce, Journal& journal, const TextSink& write, const JobControl& job) const;

private:
    [[nodiscard]] bool hasRowsOfRuns() const;
    [[nodiscard]] std::vector<std::string> columns() const;
    [[nodiscard]] std::string firstLine() const;

    const Sweep& sweep_;
    SweepTable table_;
    bool isShard_;
    Shard shard_;
    ShardPlan plan_;
};

/// For all of a sweep's runs, and but for the recipe's link and the numerics.
Journal::Job journalJobOf(const Sweep& sweep);

/// The command line that computes the same.
std::string commandFor(const Sweep& sweep);

} // namespace chaophone
