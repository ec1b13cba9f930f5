#include "app/lab/explore/SweepTable.h"

#include "libphysics/text/Spelling.h"

namespace chaophone {

std::vector<std::string> sweepColumns(const Sweep& sweep) {
    std::vector<std::string> columns = keysOf(sweep.spec().axes);
    columns.push_back(sweep.measure().key);
    if (isAverage(sweep.measure())) {
        columns.push_back(sweep.measure().key + "_stderr");
    }
    return columns;
}

std::vector<double> sweepRow(const Sweep& sweep, std::size_t point, const Cell& cell) {
    std::vector<double> row;
    for (std::size_t axis = 0; axis < sweep.spec().axes.size(); ++axis) {
        row.push_back(sweep.valueAt(axis, point));
    }
    row.push_back(cell.value);
    if (isAverage(sweep.measure())) {
        row.push_back(cell.standardError);
    }
    return row;
}

void writeSweep(const Sweep& sweep, std::optional<Shard> shard, Workforce workforce, const TextSink& write,
                const Watch& watch) {
    if (shard) {
        write(shardLine(sweep, *shard));
    }
    const Shard part = shard.value_or(Shard{});
    CsvWriter csv(sweepColumns(sweep), write);
    sweep.run(
        pointsIn(part, sweep.size()), [part](std::size_t i) { return i * part.count + part.number - 1; }, workforce,
        [&](std::size_t point, const Cell& cell) { csv.addRow(sweepRow(sweep, point, cell)); }, watch);
    csv.flush();
}

} // namespace chaophone
