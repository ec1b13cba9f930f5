#include "app/lab/explore/Section.h"

#include "app/lab/Source.h"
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

void requireMomentary(const ChannelGroup& group) {
    if (group.isMeanRate) {
        throw InputError(TR("section", "%1 is a mean over an interval, so it has no value at a moment."), {group.key});
    }
}

} // namespace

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
                   const Watch& watch) {
    constexpr std::size_t samplesInBlock = 32;
    constexpr double turn = 2 * std::numbers::pi;
    const bool wraps = runner.experiment().descriptor().channels[plane.channel.group].wraps;
    const auto heightOf = [&](double value) {
        return wraps ? std::remainder(value - plane.level, turn) : value - plane.level;
    };
    const auto heightAt = [&](double time) { return heightOf(runner.sample(time, {&plane.channel, 1}).front()); };

    const double start = runner.time();
    Point before{start, heightAt(start)};
    std::vector<double> times;
    std::vector<double> values;
    while (before.x < end) {
        runner.goTo(before.x);
        runner.bookmark();
        // Within a step or two, the motion has no time to cross and come back, unless it only grazes the plane.
        const double interval =
            std::min(runner.simulation().signalInterval(HUGE_VAL), 2 * runner.simulation().stepSize());
        times.clear();
        for (std::size_t i = 1; i <= samplesInBlock && (times.empty() || times.back() < end); ++i) {
            times.push_back(std::min(before.x + static_cast<double>(i) * interval, end));
        }
        values.clear();
        runner.record(times, {&plane.channel, 1}, values);

        for (std::size_t i = 0; i < times.size(); ++i) {
            const Point after{times[i], heightOf(values[i])};
            // Half a turn away, an angle's height jumps.
            if (crosses(before.y, after.y, plane.direction) && (!wraps || std::abs(after.y - before.y) < turn / 2)) {
                runner.goTo(before.x);
                runner.bookmark();
                runner.goTo(findZero(heightAt, before, after));
                if (!found()) {
                    return;
                }
            }
            before = after;
        }
        watch.report((before.x - start) / (end - start));
    }
}

void writeSection(const Origin& origin, const TableRequest& request, const Plane& plane, const TextSink& write,
                  const Watch& watch) {
    Columns columns = chooseColumns(origin.experiment, request.columns);
    const auto groupOf = [&](Channel channel) -> const ChannelGroup& {
        return origin.experiment.descriptor().channels[channel.group];
    };
    if (tidied(request.columns).empty() || request.columns.find('*') != std::string::npos) {
        const auto isMean = [&](Channel channel) { return groupOf(channel).isMeanRate; };
        columns.timePlace -= static_cast<std::size_t>(
            std::ranges::count_if(std::span(columns.channels).first(columns.timePlace), isMean));
        std::erase_if(columns.channels, isMean);
    }
    std::ranges::for_each(columns.channels, requireMomentary, groupOf);
    std::vector<Channel> needed = columns.channels;
    needed.push_back(plane.channel);
    Runner runner = runFrom(origin, needed, watch.stop);
    CsvWriter csv(columns.header(origin.experiment.descriptor()), write);
    const auto addRow = [&] {
        std::vector<double> row = runner.sample(runner.time(), columns.channels);
        row.insert(row.begin() + static_cast<std::ptrdiff_t>(columns.timePlace), runner.time());
        csv.addRow(row);
        return true;
    };
    csv.fill([&] { findCrossings(runner, plane, origin.after(request.duration), addRow, watch); });
    watch.tell(runner.simulation().notices());
}

} // namespace chaophone
