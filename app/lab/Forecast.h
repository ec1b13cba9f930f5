#pragma once

#include "app/lab/Runner.h"

namespace chaophone {

/// Times a few steps of the run, and tells the watch if taking `runs` like it up to `end` would need more than
/// `patience` seconds. The runner is left as it was.
void forecast(Runner& runner, double end, double runs, const Watch& watch, double patience = 30);

} // namespace chaophone
