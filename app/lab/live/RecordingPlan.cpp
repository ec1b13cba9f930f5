#include "app/lab/live/RecordingPlan.h"

#include "libphysics/system/Channels.h"
#include "libphysics/text/NumberFormat.h"

#include <algorithm>

namespace chaophone {

std::vector<Channel> chartChannels(const Experiment& experiment, const ChartSpec& chart) {
    if (chart.kind == ChartKind::Exponent) {
        return channelsOf(experiment, &Roles::logGrowth);
    }
    const std::size_t most =
        chart.kind == ChartKind::HeatMap ? RecordingPlan::mostHeatMapRows : RecordingPlan::mostLines;
    std::vector<Channel> chosen;
    for (const std::string& group : chart.groups) {
        const std::vector<Channel> members = channelsOf(experiment, group);
        const bool spread = members.size() > most && !chart.prefersLowest;
        for (std::size_t i = 0; i < std::min(members.size(), most); ++i) {
            chosen.push_back(members[spread ? i * (members.size() - 1) / (most - 1) : i]);
        }
    }
    return chosen;
}

std::vector<Channel> ghostChannels(const Experiment& experiment, const ChartSpec& chart) {
    std::vector<Channel> channels = chartChannels(experiment, chart);
    channels.resize(chart.showsGhost && chart.kind == ChartKind::Lines && channels.size() <= 4 ? channels.size() : 0);
    for (Channel& channel : channels) {
        channel.ofGhost = true;
    }
    return channels;
}

RecordingPlan::RecordingPlan(const Experiment& experiment)
    : timeScale_(experiment.timeScale()),
      grid_(roundToDigits(0.01 * timeScale_, 1)),
      channels_(channelsOf(experiment, &Roles::energy)) {
    for (const ChartSpec& chart : experiment.descriptor().charts) {
        if (chart.kind == ChartKind::Shares) {
            continue;
        }
        for (const std::vector<Channel>& some : {chartChannels(experiment, chart), ghostChannels(experiment, chart)}) {
            std::ranges::copy_if(some, std::back_inserter(channels_),
                                 [this](Channel channel) { return columnOf(channel) == channels_.size(); });
        }
    }
    const std::vector<double> modes = experiment.system().modeFrequencies(experiment.parameters());
    for (std::size_t i = 1; i < std::min<std::size_t>(modes.size(), 8); ++i) {
        spectrumWindow_ =
            (modes[i] - modes[i - 1]) * grid_.at(spectrumPadded / 2) < 5 ? spectrumPadded : spectrumWindow_;
    }
}

std::size_t RecordingPlan::columnOf(Channel channel) const {
    return static_cast<std::size_t>(std::ranges::find(channels_, channel) - channels_.begin());
}

} // namespace chaophone
