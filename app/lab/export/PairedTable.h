#pragma once

#include "app/lab/io/CsvWriter.h"
#include <array>
#include <functional>
#include <string>

namespace chaophone {

/// Writes the table of run 0 or 1. If `onlyHeader` is set, it may leave out the rows.
using RunTableWriter = std::function<void(std::size_t run, bool onlyHeader, const TextSink&)>;

/// The rows of one run and then those of the other, under the columns that either has, after a column `run` with its
/// label. A run that blows up keeps its rows until then.
void writePairedTable(const std::array<std::string, 2>& labels, const RunTableWriter& writeRun, const TextSink& write);

} // namespace chaophone
