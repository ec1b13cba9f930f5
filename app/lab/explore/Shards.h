#pragma once

#include "app/lab/CsvWriter.h"
#include "app/lab/explore/Sweep.h"
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace chaophone {

/// Every `count`-th point of a sweep, from point `number` on. Both count from 1.
struct Shard {
    std::size_t number = 1;
    std::size_t count = 1;
};

/// "3/8". Throws an InputError.
Shard readShard(std::string_view text);

std::size_t pointsIn(Shard shard, std::size_t points);

/// The first line of its file, which says what it is a shard of.
std::string shardLine(const Sweep& sweep, Shard shard);

/// Writes what the whole sweep would have. Throws an InputError, before it writes anything, that names every shard
/// that is missing, repeated, cut short or of another sweep.
void mergeShards(std::span<const std::string> paths, const TextSink& write, const Watch& watch = {});

} // namespace chaophone
