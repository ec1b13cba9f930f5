#pragma once

#include "app/lab/CsvWriter.h"
#include "app/lab/Watch.h"

namespace chaophone {

/// Writes what the whole sweep would have, knowing each row by its keys. Throws an InputError, before it writes
/// anything, that names every shard or row that is missing, repeated, damaged or of another sweep.
void mergeShards(std::span<const std::string> paths, const TextSink& write, const Watch& watch = {});

} // namespace chaophone
