#pragma once

#include "libphysics/run/JobControl.h"

namespace chaophone {

/// Of one kind, among the points of a sweep.
struct Incidents {
    std::size_t count = 0;
    std::pair<Message, Message> first{}; ///< Where, and what.

    void tell(Text text, std::size_t points, const JobControl& job) const {
        if (count > 0) {
            job.tell({{text, {std::to_string(count), std::to_string(points), first.first, first.second}}});
        }
    }
};

} // namespace chaophone
