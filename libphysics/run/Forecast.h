#pragma once

#include "libphysics/run/Runner.h"

namespace chaophone {

/// Times a few steps of the run, and tells the job if taking `runs` like it up to `end` would need more than
/// `patience` seconds. The runner is left as it was.
void forecast(Runner& runner, double end, double runs, const JobControl& job, double patience = 30);

} // namespace chaophone
