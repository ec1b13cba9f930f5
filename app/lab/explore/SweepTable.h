#pragma once

#include "app/lab/explore/Shards.h"
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chaophone {

std::vector<std::string> sweepColumns(const Sweep& sweep);
std::vector<double> sweepRow(const Sweep& sweep, std::size_t point, const Cell& cell);

/// Streams the sweep as CSV. A shard begins with a line that says what it is a shard of.
void writeSweep(const Sweep& sweep, std::optional<Shard> shard, Workforce workforce, const TextSink& write,
                const Watch& watch = {});

} // namespace chaophone
