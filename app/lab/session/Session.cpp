#include "app/lab/session/Session.h"

#include "app/lab/Runner.h"
#include "libphysics/system/Channels.h"
#include <algorithm>
#include <cmath>

namespace chaophone {

SavedRun runOn(const Origin& origin, double seconds, bool withGhost, const Watch& watch) {
    std::vector<Channel> companions = channelsOf(origin.experiment, channels::logGrowth);
    if (withGhost) {
        origin.experiment.descriptor().require(Companion::Ghost);
        std::ranges::copy(matchChannels(origin.experiment, channels::separation), std::back_inserter(companions));
    }
    Runner runner = runFrom(origin, companions, watch.stop, Runner::Memory::Checkpoints);
    for (int percent = 1; percent <= 100; ++percent) {
        runner.goTo(std::lerp(origin.time(), origin.after(seconds), percent / 100.0));
        watch.report(percent / 100.0);
    }
    watch.tell(runner.simulation().notices());
    SavedRun saved = runner.saved();
    if (origin.run && origin.run->log.size() == saved.log.size()) {
        saved.end = std::max(saved.end, origin.run->end);
    }
    return saved;
}

} // namespace chaophone
