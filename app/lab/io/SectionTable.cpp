#include "app/lab/io/SectionTable.h"

#include "libphysics/text/Spelling.h"

#include <algorithm>

namespace chaophone {

void writeSection(const Origin& origin, const TableRequest& request, const Plane& plane, const TextSink& write,
                  const JobControl& job) {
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
    Runner runner = runFrom(origin, needed, job.stop);
    CsvWriter csv(columns.header(origin.experiment.descriptor()), write);
    const auto addRow = [&] {
        std::vector<double> row = runner.sample(runner.time(), columns.channels);
        row.insert(row.begin() + static_cast<std::ptrdiff_t>(columns.timePlace), runner.time());
        csv.addRow(row);
        return true;
    };
    csv.fill([&] { findCrossings(runner, plane, origin.after(request.duration), addRow, job); });
    job.tell(runner.health().warnings());
}

} // namespace chaophone
