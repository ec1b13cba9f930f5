#include "libanalysis/Bifurcation.h"

#include "libanalysis/ChannelStatistics.h"
#include "libanalysis/Incidents.h"
#include "libphysics/run/Forecast.h"
#include "libphysics/system/Channels.h"
#include "libphysics/text/NumberFormat.h"
#include <algorithm>

namespace chaophone {
namespace {

/// The settings that start a run in the state that this one has reached. A drive begins at its phase 0, so a driven
/// run is taken at its next whole period.
std::vector<Setting> stateOf(Runner& runner) {
    const Experiment& experiment = runner.experiment();
    const Descriptor& descriptor = experiment.descriptor();
    const std::optional<double> period = strobePeriodOf(runner);
    const double time =
        period ? std::max(std::ceil(runner.time() / *period * (1 - 1e-15)) * *period, runner.time()) : runner.time();
    std::vector<Setting> settings;
    for (const ParameterSpec& spec : descriptor.parameters) {
        std::vector<Channel> channels;
        if (spec.isOwn && spec.role == Role::Start) {
            channels = channelsOf(experiment, spec.key);
        } else if (spec.key == descriptor.roles.startCoordinates || spec.key == descriptor.roles.startRates) {
            channels =
                channelsOf(experiment, spec.key == descriptor.roles.startRates ? &Roles::rates : &Roles::coordinates);
        }
        if (!channels.empty()) {
            settings.push_back({spec.key, exactText(runner.sample(time, channels))});
        }
    }
    return settings;
}

} // namespace

struct Bifurcation::Trial {
    std::size_t place = 0;
    std::optional<Runner> runner{};
    BifurcationColumn column{};
    std::optional<Message> failure{};

    template <class Act>
    void attempt(Act act) {
        try {
            if (!failure) {
                act();
            }
        } catch (const Error& error) {
            failure = error.message();
            column.points.clear();
        }
    }
};

Bifurcation::Bifurcation(const Experiment& experiment, BifurcationSpec spec)
    : spec_(std::move(spec)),
      sweep_(experiment, {{spec_.axis}, "max:" + spec_.channel, spec_.period.end, spec_.period.from}) {
    const Descriptor& descriptor = experiment.descriptor();
    spec_.axis = sweep_.spec().axes.front();
    // A diagram has no place for a choice.
    sweptValueNamed(experiment, spec_.axis.key);
    spec_.channel = channelName(descriptor, channelNamed(sweep_.typical(), spec_.channel));
    spec_.withExponent = spec_.withExponent && descriptor.offers(Companion::Tangent);
    if (spec_.plane) {
        readPlane(sweep_.typical(), *spec_.plane, spec_.direction);
    }
    if (spec_.follows && descriptor.sourceText.empty() &&
        descriptor.findParameter(&Roles::startCoordinates) == nullptr) {
        throw InputError(TR("sweep", "%1 cannot be started in a given state, so its runs cannot follow each other."),
                         {descriptor.key});
    }
    if (spec_.follows && sweep_.swept(0).spec->role == Role::Start) {
        throw InputError(TR("sweep", "%1 shapes the start, so it has no effect on a run that follows another."),
                         {spec_.axis.key});
    }
}

void Bifurcation::begin(Trial& trial, const std::vector<Setting>& start, const std::stop_token& stop) const {
    trial.column.value = sweep_.valueAt(0, trial.place);
    const Experiment point = sweep_.experimentAt(trial.place);
    const Experiment experiment = start.empty() ? point : point.with(start);
    std::vector<Channel> needed =
        spec_.withExponent ? channelsOf(experiment, &Roles::logGrowth) : std::vector<Channel>();
    needed.push_back(channelNamed(experiment, spec_.channel));
    if (spec_.plane) {
        needed.push_back(readPlane(experiment, *spec_.plane).channel);
    }
    trial.runner.emplace(runFrom(experiment, needed, stop));
}

void Bifurcation::collect(Trial& trial) const {
    Runner& runner = trial.runner.value();
    const Period period = spec_.period;
    const Channel channel = channelNamed(runner.experiment(), spec_.channel);
    const double growthBefore = runner.sample(period.from, &Roles::logGrowth);
    std::vector<double>& points = trial.column.points;
    const auto requireRoomFor = [&](std::size_t more) {
        if (points.size() + more > mostPointsInColumn) {
            throw RunError(TR("sweep", "One run gives over %1 points. Shorten it."),
                           {std::to_string(mostPointsInColumn)});
        }
    };
    if (spec_.plane) {
        findCrossings(runner, readPlane(runner.experiment(), *spec_.plane, spec_.direction), period.end, [&] {
            requireRoomFor(1);
            points.push_back(runner.sample(runner.time(), {&channel, 1}).front());
            return true;
        });
    } else if (const std::optional<double> strobe = strobePeriodOf(runner)) {
        auto [count, last] = multiplesWithin(period, *strobe);
        requireRoomFor(static_cast<std::size_t>(last + 1 - count));
        std::vector<double> times(static_cast<std::size_t>(last + 1 - count));
        for (double& time : times) {
            time = static_cast<double>(count++) * *strobe;
        }
        runner.record(times, {&channel, 1}, points);
    } else {
        findPeaks(runner, channel, 1, period.end, [&](Point peak) {
            requireRoomFor(1);
            points.push_back(peak.y);
        });
    }
    const double end = std::max(period.end, runner.time());
    trial.column.exponent = (runner.sample(end, &Roles::logGrowth) - growthBefore) / (end - period.from);
}

void Bifurcation::run(Workforce workforce, const Digest& digest, const JobControl& job,
                      std::span<const std::size_t> order) const {
    const auto placeOf = [&](std::size_t index) { return order.empty() || spec_.follows ? index : order[index]; };
    workforce.threads = spec_.follows ? 1 : workforce.threads;
    sweep_.forecastFor(sweep_.size(), placeOf, workforce, job);
    Incidents failures;
    Incidents warnings;
    std::vector<Setting> start;
    const auto finish = [&](Trial& trial) -> Handover {
        trial.attempt([&] {
            collect(trial);
            if (spec_.follows) {
                start = stateOf(*trial.runner);
            }
        });
        const std::vector<Message> said =
            trial.failure ? std::vector{*trial.failure} : trial.runner->health().warnings();
        return [this, said, place = trial.place, incidents = trial.failure ? &failures : &warnings,
                handover = digest(trial.place, std::move(trial.column))] {
            if (!said.empty() && incidents->count++ == 0) {
                incidents->first = {sweep_.placeText(place), said.front()};
            }
            handover();
        };
    };
    const auto work = [&](Tile tile, const std::stop_token& stop) -> Handover {
        std::vector<Trial> trials(tile.count);
        std::vector<Runner*> runners;
        std::vector<Handover> handovers;
        for (Trial& trial : trials) {
            trial.place = placeOf(tile.first++);
            trial.attempt([&] { begin(trial, start, stop); });
            if (spec_.follows) {
                handovers.push_back(finish(trial));
            } else if (trial.runner) {
                runners.push_back(&*trial.runner);
            }
        }
        Runner::advanceTogether(runners, {.end = spec_.period.from, .stop = stop});
        std::transform(trials.begin() + std::ssize(handovers), trials.end(), std::back_inserter(handovers), finish);
        return [handovers = std::move(handovers)] { std::ranges::for_each(handovers, &Handover::operator()); };
    };
    workInTiles(sweep_.size(), spec_.follows ? 1 : sweep_.base().descriptor().runsTogether, workforce, work, job);
    failures.tell(
        TR("sweep", "%1 of %2 points are empty, because they were invalid or blew up. The first is at %3: %4"),
        sweep_.size(), job);
    warnings.tell(TR("sweep", "%1 of %2 points come with a warning. The first is at %3: %4"), sweep_.size(), job);
}

} // namespace chaophone
