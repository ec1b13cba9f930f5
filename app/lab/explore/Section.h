#pragma once

#include "app/lab/Runner.h"
#include "app/lab/Table.h"
#include "libanalysis/Crossing.h"
#include <functional>
#include <string_view>

namespace chaophone {

/// Where a channel passes a level. An angle passes it on every turn.
struct Plane {
    Channel channel{};
    double level = 0;
    Direction direction = Direction::Up;
};

/// "q1=0", and "up", "down" or "both". Throws an InputError.
Plane readPlane(const Experiment& experiment, std::string_view equation, std::string_view direction = "up",
                BareUnit bare = BareUnit::Si);

/// Runs on to `end`, and calls `found` with the runner at each crossing, which is found on the integrator's own
/// interpolation. `found` may sample the runner there, and returns false when it has had enough.
void findCrossings(Runner& runner, const Plane& plane, double end, const std::function<bool()>& found,
                   const Watch& watch = {});

/// Streams the request's columns at each crossing as CSV. Its interval is ignored.
void writeSection(const Origin& origin, const TableRequest& request, const Plane& plane, const TextSink& write,
                  const Watch& watch = {});

} // namespace chaophone
