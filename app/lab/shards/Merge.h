#pragma once

#include "app/lab/io/CsvWriter.h"
#include "libphysics/run/JobControl.h"

namespace chaophone {

/// Writes what the whole sweep would have, knowing each row by its keys. Throws an InputError, before it writes
/// anything, that names every shard or row that is missing, repeated, damaged or of another sweep.
void mergeShards(std::span<const std::string> paths, const TextSink& write, const JobControl& job = {});

} // namespace chaophone
