#include "libanalysis/Section.h"

#include "libphysics/run/Forecast.h"

#include "libphysics/system/Channels.h"
#include "libphysics/text/Spelling.h"
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <numbers>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chaophone {
namespace {

constexpr double turn = 2 * std::numbers::pi;

/// Samples a run block by block, and closes in on every crossing between the samples.
class CrossingSearch {
public:
    CrossingSearch(Runner& runner, const Plane& plane, const std::function<bool()>& found)
        : runner_(runner),
          plane_(plane),
          found_(found),
          wraps_(runner.experiment().descriptor().channels[plane.channel.group].wraps) {
        for (const ChannelGroup& group : runner.experiment().descriptor().channels) {
            if (group.wraps) {
                std::ranges::copy(channelsOf(runner.experiment(), group.key), std::back_inserter(angles_));
            }
        }
    }

    [[nodiscard]] bool hasEnough() const { return hasEnough_; }

    /// Gives the time at which the block ends.
    double searchBlock(double start, double end) {
        const std::vector<Point> samples = sampleBlock(start, end);
        for (std::size_t i = 1; i < samples.size(); ++i) {
            closeIn(samples[i - 1], samples[i], samples[i - 1].x);
            if (i + 1 < samples.size() && isSmooth(samples[i - 1], samples[i]) &&
                isSmooth(samples[i], samples[i + 1])) {
                if (const std::optional<Point> beyond =
                        findGraze(heightAt_, samples[i - 1], samples[i], samples[i + 1])) {
                    closeIn(samples[i - 1], *beyond, samples[i - 1].x);
                    closeIn(*beyond, samples[i + 1], samples[i - 1].x);
                }
            }
        }
        return samples.back().x;
    }

private:
    [[nodiscard]] double heightOf(double value) const {
        return wraps_ ? std::remainder(value - plane_.level, turn) : value - plane_.level;
    }

    /// Half a turn from the plane, an angle's height jumps.
    [[nodiscard]] bool isSmooth(Point before, Point after) const {
        return !wraps_ || std::abs(after.y - before.y) < turn / 2;
    }

    /// Within a step or two the motion has no time to cross and come back, unless it only grazes the plane. But a
    /// steady whirl is exact on steps of many turns.
    double intervalAt(double time) {
        const double interval =
            std::min(runner_.simulation().signalInterval(HUGE_VAL), 2 * runner_.simulation().stepSize());
        const double moment = interval / 1024;
        std::vector<double> angles;
        if (!angles_.empty()) {
            runner_.record(std::array{time, time + moment}, angles_, angles);
        }
        double fastest = 0;
        for (std::size_t i = 0; i < angles_.size(); ++i) {
            fastest =
                std::max(fastest, std::abs(std::remainder(angles[angles_.size() + i] - angles[i], turn)) / moment);
        }
        return std::min(interval, 1 / fastest);
    }

    /// There is one more sample just inside either end, so that a graze beside an end has samples around it.
    std::vector<Point> sampleBlock(double start, double end) {
        constexpr double samplesInBlock = 32;
        runner_.goTo(start);
        runner_.bookmark();
        const double interval = intervalAt(start);
        const double stop = std::min(start + samplesInBlock * interval, end);
        const double count = std::ceil((stop - start) / interval);
        const double margin = (stop - start) / count / 1024;

        std::vector times{start, start + margin};
        for (int i = 1; i < count; ++i) {
            times.push_back(std::lerp(start, stop, i / count));
        }
        times.insert(times.end(), {stop - margin, stop});
        std::vector<double> values;
        runner_.record(times, {&plane_.channel, 1}, values);

        std::vector<Point> samples;
        for (std::size_t i = 0; i < times.size(); ++i) {
            samples.push_back({times[i], heightOf(values[i])});
        }
        return samples;
    }

    /// Nothing before `earliest` will be looked at again.
    void closeIn(Point before, Point after, double earliest) {
        if (!hasEnough_ && crosses(before.y, after.y, plane_.direction) && isSmooth(before, after)) {
            runner_.goTo(earliest);
            runner_.bookmark();
            runner_.goTo(findZero(heightAt_, before, after));
            hasEnough_ = !found_();
        }
    }

    Runner& runner_;
    const Plane& plane_;
    const std::function<bool()>& found_;
    bool wraps_;
    std::vector<Channel> angles_;
    std::function<double(double)> heightAt_ = [this](double time) {
        return heightOf(runner_.sample(time, {&plane_.channel, 1}).front());
    };
    bool hasEnough_ = false;
};

} // namespace

void requireMomentary(const ChannelGroup& group) {
    if (group.isMeanRate) {
        throw InputError(TR("section", "%1 is a mean over an interval, so it has no value at a moment."), {group.key});
    }
}

SectionSpec defaultSection(const Experiment& experiment) {
    const Descriptor& descriptor = experiment.descriptor();
    SectionSpec section = descriptor.section;
    // The plane holds the first coordinate, so the second has more to show.
    for (const auto& [name, role] :
         {std::pair{&section.x, &Roles::coordinates}, std::pair{&section.y, &Roles::rates}}) {
        if (const std::vector<Channel> members = channelsOf(experiment, role); name->empty() && !members.empty()) {
            *name = channelName(descriptor, members[std::min<std::size_t>(members.size() - 1, 1)]);
        }
    }
    return section;
}

Plane readPlane(const Experiment& experiment, std::string_view equation, std::string_view direction, BareUnit bare) {
    const Setting setting = readSetting(equation);
    const Channel channel = channelNamed(experiment, setting.key);
    const ChannelGroup& group = experiment.descriptor().channels[channel.group];
    requireMomentary(group);
    const ParameterSpec level{
        .key = channelName(experiment.descriptor(), channel), .unit = group.unit, .range = {-1e15, 1e15}};
    const std::vector<std::string> directions{"up", "down", "both"};
    return {channel, std::get<double>(readValue(level, setting.text, bare)),
            static_cast<Direction>(findName(direction, directions, TR("section", "There is no direction “%1”.")))};
}

void findCrossings(Runner& runner, const Plane& plane, double end, const std::function<bool()>& found,
                   const JobControl& job) {
    forecast(runner, end, 1, job);
    const double start = runner.time();
    CrossingSearch search(runner, plane, found);
    for (double time = start; time < end && !search.hasEnough();) {
        time = search.searchBlock(time, end);
        job.report((time - start) / (end - start));
    }
}

} // namespace chaophone
