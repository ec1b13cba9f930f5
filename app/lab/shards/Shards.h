#pragma once

#include "libanalysis/Sweep.h"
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

/// The first line of its file, which says what it is a shard of. `columns` begin with the axes' keys.
std::string shardLine(const Sweep& sweep, Shard shard, std::vector<std::string> columns);

} // namespace chaophone
