#include "libphysics/run/Period.h"

namespace chaophone {

void runUpTo(Runner& runner, Period period, const JobControl& job) {
    constexpr std::size_t stages = 100;
    const Period before{runner.time(), period.from};
    for (std::size_t stage = 1; stage <= stages; ++stage) {
        runner.goTo(before.at(stage, stages));
        job.report(runner.time() / period.end);
    }
}

} // namespace chaophone
