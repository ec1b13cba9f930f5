#include "app/lab/io/Table.h"

#include "libphysics/run/Forecast.h"
#include "libphysics/run/MeanRates.h"
#include "libphysics/run/Runner.h"
#include "libphysics/run/TimeGrid.h"
#include "libphysics/system/Channels.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/Spelling.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace chaophone {
namespace {

/// The multiples of the interval if the start is one, so that a run taken up again has the rows of an unbroken one.
class RowTimes {
public:
    RowTimes(Range times, double interval)
        : grid_(interval),
          times_(times),
          first_(grid_.lastIndexBy(times.min)),
          offset_(times.min - grid_.at(first_)),
          // A grid time that misses the end only by rounding gives way to it.
          last_(times.size() > 0
                    ? std::max<std::int64_t>(grid_.lastIndexBy((times.max - offset_) * (1 - 1e-14)) - first_, 0) + 1
                    : 0) {}

    [[nodiscard]] std::int64_t last() const { return last_; }

    [[nodiscard]] double at(std::int64_t row) const {
        if (row == 0 || row == last_) {
            return row == 0 ? times_.min : times_.max;
        }
        return offset_ == 0 ? grid_.at(first_ + row) : roundToDigits(times_.min + grid_.at(row), 15);
    }

private:
    TimeGrid grid_;
    Range times_;
    std::int64_t first_;
    double offset_;
    std::int64_t last_;
};

void writeRows(Runner& runner, const Columns& columns, const RowTimes& times, const TextSink& write,
               const JobControl& job) {
    const Descriptor& descriptor = runner.experiment().descriptor();
    const auto timePlace = static_cast<std::ptrdiff_t>(columns.timePlace);
    CsvWriter csv(columns.header(descriptor), write);
    MeanRates rates(descriptor, columns.channels);
    const auto errorColumn = std::ranges::find_if(columns.channels, [&](const Channel& channel) {
        return !channel.ofGhost && descriptor.channels.at(channel.group).key == descriptor.roles.energyError;
    });
    double largestError = 0;
    std::vector<double> values;
    csv.fill([&] {
        for (std::int64_t row = !rates.empty() && times.at(-1) >= 0 ? -1 : 0; row <= times.last(); ++row) {
            const double time = times.at(row);
            values.clear();
            runner.record({&time, 1}, columns.channels, values);
            if (errorColumn != columns.channels.end()) {
                largestError = std::max(largestError, std::abs(values.begin()[errorColumn - columns.channels.begin()]));
            }
            rates.convert(time, values);
            values.insert(values.begin() + timePlace, time);
            if (row >= 0) {
                csv.addRow(values);
                job.report(static_cast<double>(row) / static_cast<double>(times.last() + 1));
            }
        }
    });
    // The runner knows the errors at its steps, and a row between two can show a larger one.
    Health health = runner.health();
    health.allowFor(largestError);
    job.tell(health.warnings());
}

} // namespace

std::vector<std::string> Columns::header(const Descriptor& descriptor) const {
    std::vector<std::string> names(channels.size());
    std::ranges::transform(channels, names.begin(), [&](Channel channel) { return channelName(descriptor, channel); });
    names.insert(names.begin() + static_cast<std::ptrdiff_t>(timePlace), "t");
    return names;
}

Columns chooseColumns(const Experiment& experiment, const std::string& list) {
    if (tidied(list).empty()) {
        return {defaultChannels(experiment)};
    }
    Columns columns;
    std::set<std::pair<std::size_t, std::size_t>> chosen;
    for (const std::string& name : split(replacedAll(replacedAll(tidied(list), ";", ","), " ", ","), ',')) {
        if (name == "t" || (name == "T" && channelsOf(experiment, name).empty())) {
            columns.timePlace = columns.channels.size();
        } else if (!name.empty()) {
            for (const Channel channel : matchChannels(experiment, name)) {
                if (chosen.emplace(channel.group, channel.index).second) {
                    columns.channels.push_back(channel);
                }
            }
        }
    }
    return columns;
}

void writeTable(const Origin& origin, const TableRequest& request, const TextSink& write, const JobControl& job) {
    const double end = origin.after(request.duration);
    if (end / request.interval > 1e12) {
        throw InputError(TR("lab", "A duration of %1 at an interval of %2 would give over 1e12 rows."),
                         {formatQuantity(end, "s"), formatQuantity(request.interval, "s")});
    }
    const Columns columns = chooseColumns(origin.experiment, request.columns);
    Runner runner = runFrom(origin, columns.channels, job.stop);
    forecast(runner, end, 1, job);
    writeRows(runner, columns, {{origin.time(), end}, request.interval}, write, job);
}

void writeTable(Runner& runner, std::span<const Channel> channels, Range times, double interval, const TextSink& write,
                const JobControl& job) {
    writeRows(runner, {{channels.begin(), channels.end()}}, {times, interval}, write, job);
}

} // namespace chaophone
