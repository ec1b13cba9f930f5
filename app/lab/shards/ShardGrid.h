#pragma once

#include "app/lab/shards/ShardFile.h"

namespace chaophone {

/// The shards of one sweep by their numbers, with null for a missing one. At least one is there.
using ShardSet = std::vector<const ShardFile*>;

/// Which row of its shard belongs to each point of a sweep.
struct ShardGrid {
    std::vector<std::vector<double>> axes{}; ///< The values along each.
    std::vector<std::uint32_t> rows{};
    std::vector<Message> faults{}; ///< With any, the rows are of no use.
    std::vector<Message> notices{};

    [[nodiscard]] std::vector<double> keysAt(std::size_t point) const;
};

/// Knows the rows by their keys, in whatever order they stand. Where no shard states the axes, the keys give them.
ShardGrid placeRows(const ShardSet& shards);

} // namespace chaophone
