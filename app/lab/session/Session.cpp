#include "app/lab/session/Session.h"

#include "libphysics/run/Forecast.h"
#include "libphysics/run/Runner.h"
#include "libphysics/system/Channels.h"
#include <algorithm>
#include <cmath>

namespace chaophone {

std::vector<Message> noticesOf(const Session& session, Purpose purpose) {
    const auto specOf = [&](const Setting& setting) {
        return &specNamed(session.experiment.descriptor(), setting.key);
    };
    // What is stored may serve another purpose on another day, and is there to be overridden.
    std::vector<Setting> stored = session.storedSettings;
    std::erase_if(stored, [&](const Setting& setting) {
        return std::ranges::count(session.givenSettings, specOf(setting), specOf) > 0;
    });

    std::vector<Message> notices = session.notices;
    std::ranges::copy(idleSettings(session.experiment, stored), std::back_inserter(notices));
    std::ranges::copy(idleSettings(session.experiment, session.givenSettings, purpose), std::back_inserter(notices));
    return notices;
}

SavedRun runOn(const Origin& origin, double seconds, bool withGhost, const JobControl& job) {
    std::vector<Channel> companions = channelsOf(origin.experiment, &Roles::logGrowth);
    if (withGhost) {
        origin.experiment.descriptor().require(Companion::Ghost);
        std::ranges::copy(channelsOf(origin.experiment, &Roles::separation), std::back_inserter(companions));
    }
    Runner runner = runFrom(origin, companions, job.stop, Runner::Memory::Checkpoints);
    forecast(runner, origin.after(seconds), 1, job);
    for (int percent = 1; percent <= 100; ++percent) {
        runner.goTo(std::lerp(origin.time(), origin.after(seconds), percent / 100.0));
        job.report(percent / 100.0);
    }
    job.tell(runner.health().warnings());
    SavedRun saved = runner.saved();
    if (origin.run && origin.run->log.size() == saved.log.size()) {
        saved.end = std::max(saved.end, origin.run->end);
    }
    return saved;
}

} // namespace chaophone
