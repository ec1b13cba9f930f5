#include "libanalysis/DelayExponent.h"

#include "libanalysis/Embedding.h"
#include "libphysics/text/NumberFormat.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace chaophone {
namespace {

constexpr std::size_t fewestSamples = 100;
constexpr double leastRise = 1.5;
constexpr double leastStraightness = 0.95;

struct StraightLine {
    double slope = 0;        ///< For each sample.
    double straightness = 0; ///< r²
};

StraightLine lineThrough(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double moment = 0;
    double scatter = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        moment += (static_cast<double>(i) - (count - 1) / 2) * (values[i] - mean);
        scatter += (values[i] - mean) * (values[i] - mean);
    }
    const double slope = moment / (count * (count * count - 1) / 12);
    return {slope, slope * moment / scatter};
}

std::optional<Message> objectionTo(std::span<const double> stretch) {
    if (stretch.size() < 3) {
        return TR("recording", "Neighbours part at once, as in noise.");
    }
    if (const double rise = stretch.back() - stretch.front(); rise < leastRise) {
        return Message(
            TR("recording", "The log of the distance between neighbours rises by only %1, and %2 is needed."),
            {formatNumber(rise, 2), formatNumber(leastRise)});
    }
    if (const double straightness = lineThrough(stretch).straightness; straightness < leastStraightness) {
        return Message(TR("recording", "The log of the distance between neighbours is not straight: r² is %1."),
                       {formatNumber(straightness)});
    }
    const std::size_t half = stretch.size() / 2 + 1;
    if (!Range{0.5, 2}.holds(lineThrough(stretch.first(half)).slope / lineThrough(stretch.last(half)).slope)) {
        return TR("recording",
                  "The log of the distance between neighbours bends: its slope more than halves or doubles.");
    }
    return std::nullopt;
}

/// Follows the neighbours to twice the time at which they are halfway, or as far as they go. Gives that time's step.
std::optional<std::size_t> followNeighbours(const Embedding& embedding, Trace& divergence, const JobControl& job) {
    const std::size_t window = embedding.window();
    const std::size_t horizon = std::min(embedding.size() / 4, window + 40 * embedding.meanPeriod());
    const std::vector<Embedding::Pair> pairs = embedding.neighbours(embedding.size() - horizon, job.part(0, 0.7));
    const double unrelated = embedding.meanLogDistance(embedding.strangers(), 0);
    std::optional<std::size_t> halfway;
    for (std::size_t step = 0; step <= std::min(horizon, 2 * halfway.value_or(horizon) + 4); ++step) {
        job.part(0.7, 1).pass(step, horizon + 1);
        const double level = embedding.meanLogDistance(pairs, step);
        if (!std::isfinite(level)) {
            break;
        }
        divergence.add(static_cast<double>(step) * embedding.interval(), level);
        if (!halfway && step >= window && level >= (divergence.values[window] + unrelated) / 2) {
            halfway = step;
        }
    }
    return halfway;
}

} // namespace

DelayExponent exponentOf(const Trace& trace, const JobControl& job) {
    const Message tooShort = TR("recording", "The recording is too short. It needs hundreds of swings.");
    EvenSamples samples = evenlySampled(trace);
    if (std::ranges::count(samples.values, samples.values.front()) == std::ssize(samples.values)) {
        return {.reason = TR("recording", "The column never changes.")};
    }
    if (samples.values.size() < fewestSamples) {
        return {.reason = tooShort};
    }
    const Embedding embedding(std::move(samples));
    DelayExponent found{.reason = tooShort,
                        .delay = static_cast<double>(embedding.delay()) * embedding.interval(),
                        .dimension = embedding.dimension()};
    if (embedding.size() < 4 * std::max(embedding.window() + 3, embedding.meanPeriod())) {
        return found;
    }
    const std::optional<std::size_t> halfway = followNeighbours(embedding, found.divergence, job);
    if (!halfway) {
        found.reason = TR("recording", "Neighbours stay together, as in regular motion.");
        return found;
    }
    const std::span stretch = std::span(found.divergence.values).first(*halfway + 1).subspan(embedding.window());
    if (const std::optional<Message> objection = objectionTo(stretch)) {
        found.reason = *objection;
        return found;
    }
    const StraightLine line = lineThrough(stretch);
    found.largest = line.slope / embedding.interval();
    found.fitted = {found.divergence.times[embedding.window()], found.divergence.times[*halfway]};
    found.reason = {TR("recording",
                       "The log of the distance between neighbours rises by %1 along a straight line, with "
                       "r² = %2. This method tends to read low."),
                    {formatNumber(stretch.back() - stretch.front(), 2), formatNumber(line.straightness)}};
    return found;
}

} // namespace chaophone
