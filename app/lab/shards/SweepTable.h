#pragma once

#include "app/lab/io/CsvWriter.h"
#include "app/lab/shards/Shards.h"

namespace chaophone {

/// The columns of a sweep's CSV. With health, `run_energy_error` and `doubtful` (1 or 0) come last.
struct SweepTable {
    const Sweep& sweep;
    bool withTheory = false;
    bool withHealth = false;

    [[nodiscard]] std::vector<std::string> columns() const;
    [[nodiscard]] std::vector<double> row(std::size_t point, const Cell& cell) const;
};

/// Streams the sweep as CSV. A shard begins with a line that says what it is a shard of.
void writeSweep(const SweepTable& table, std::optional<Shard> shard, Workforce workforce, const TextSink& write,
                const JobControl& job = {});

} // namespace chaophone
