#include "app/lab/shards/SweepTable.h"

#include "libphysics/text/Spelling.h"

namespace chaophone {

std::vector<std::string> SweepTable::columns() const {
    std::vector<std::string> columns = keysOf(sweep.spec().axes);
    columns.push_back(sweep.measure().key);
    if (isAverage(sweep.measure())) {
        columns.push_back(sweep.measure().key + "_stderr");
    }
    if (withTheory) {
        columns.push_back(sweep.theory()->key);
    }
    if (withHealth) {
        columns.insert(columns.end(), {"run_energy_error", "doubtful"});
    }
    return columns;
}

std::vector<double> SweepTable::row(std::size_t point, const Cell& cell) const {
    std::vector<double> row;
    for (std::size_t axis = 0; axis < sweep.spec().axes.size(); ++axis) {
        row.push_back(sweep.valueAt(axis, point));
    }
    row.push_back(cell.value);
    if (isAverage(sweep.measure())) {
        row.push_back(cell.standardError);
    }
    if (withTheory) {
        row.push_back(cell.theory);
    }
    if (withHealth) {
        row.insert(row.end(), {cell.energyError, cell.isDoubtful || cell.failed ? 1.0 : 0.0});
    }
    return row;
}

void writeSweep(const SweepTable& table, std::optional<Shard> shard, Workforce workforce, const TextSink& write,
                const JobControl& job) {
    if (shard) {
        write(shardLine(table.sweep, *shard, table.columns()));
    }
    const Shard part = shard.value_or(Shard{});
    CsvWriter csv(table.columns(), write);
    table.sweep.run(
        pointsIn(part, table.sweep.size()), [part](std::size_t i) { return i * part.count + part.number - 1; },
        workforce, [&](std::size_t point, const Cell& cell) { csv.addRow(table.row(point, cell)); }, job);
    csv.flush();
}

} // namespace chaophone
