#include "libanalysis/fit/Evidence.h"

#include "libphysics/smooth/Angles.h"
#include "libphysics/system/Channels.h"

#include <Eigen/QR>

#include <cmath>
#include <numeric>

namespace chaophone::fitting {
namespace {

/// An angle's is taken about its mean direction.
double deviationOf(const std::vector<double>& values, bool isAngle) {
    Eigen::ArrayXd centred = Eigen::Map<const Eigen::ArrayXd>(values.data(), std::ssize(values));
    if (isAngle) {
        centred = (centred - std::atan2(centred.sin().sum(), centred.cos().sum())).unaryExpr(&wrappedAngle);
    }
    return std::sqrt((centred - centred.mean()).square().mean());
}

/// The value and the slope of a parabola through the nearest samples.
std::pair<double, double> smoothedAt(const Trace& trace, double time) {
    const Eigen::Index size = std::ssize(trace.times);
    const Eigen::Index count = std::min<Eigen::Index>(size, 5);
    const Eigen::Index nearest = std::ranges::lower_bound(trace.times, time) - trace.times.begin();
    const Eigen::Index first = std::clamp<Eigen::Index>(nearest - count / 2, 0, size - count);
    const Eigen::Map<const Vector> times(trace.times.data() + first, count);
    const Eigen::Map<const Vector> values(trace.values.data() + first, count);
    const double width = times[count - 1] - times[0];
    if (count < 3 || !(width > 0)) {
        return {values[0], 0};
    }
    const Eigen::ArrayXd offsets = (times.array() - std::clamp(time, times[0], times[count - 1])) / width;
    Matrix powers(count, 3);
    powers << Vector::Ones(count), offsets.matrix(), offsets.square().matrix();
    const Vector parabola = powers.colPivHouseholderQr().solve(Vector(values));
    return {parabola[0], parabola[1] / width};
}

Channel matchable(const Experiment& experiment, const std::string& name) {
    const Channel channel = channelNamed(experiment, name);
    if (const ChannelGroup& group = experiment.descriptor().channels[channel.group];
        group.needs != Companion::None || group.isMeanRate) {
        throw InputError(TR("fit", "%1 cannot be matched: it is not a quantity of the motion itself."), {name});
    }
    return channel;
}

} // namespace

Evidence::Evidence(const Experiment& experiment, const StateSpace& space, std::span<const Observation> observations)
    : space_(space) {
    if (observations.empty()) {
        throw InputError(TR("fit", "Match a column of the recording to a channel first."));
    }
    for (const auto& [name, trace] : observations) {
        const Channel channel = matchable(experiment, name);
        if (std::ranges::count(channels_, channel) > 0) {
            throw InputError(TR("session", "%1 is given twice."), {name});
        }
        if (!std::isnormal(trace.duration())) {
            throw InputError(TR("fit", "%1 needs values at two different times, at least."), {name});
        }
        channels_.push_back(channel);
        isAngle_.push_back(space.isAngle(channel));
        traces_.push_back(isAngle_.back() ? unwound(trace) : trace);
        spreads_.push_back(deviationOf(trace.values, isAngle_.back()));
    }
    forEachRow(traces_, [this](double time, std::span<const double> row) {
        times_.push_back(time);
        cells_.insert(cells_.end(), row.begin(), row.end());
        before_.push_back(before_.back() + std::ranges::count_if(row, [](double cell) { return !std::isnan(cell); }));
    });
    scaleState(std::min(experiment.timeScale(), duration()));
}

void Evidence::scaleState(double timeScale) {
    const auto orOne = [](double size) { return std::isnormal(size) ? size : 1; };
    stateScale_ = space_.start().cwiseAbs().cwiseMax(orOne(spread()));
    isSeen_.assign(space_.channels().size(), false);
    const auto see = [&](Eigen::Index place, double scale) {
        stateScale_[place] = orOne(scale);
        isSeen_[static_cast<std::size_t>(place)] = true;
    };
    for (std::size_t column = 0; column < columns(); ++column) {
        if (const std::optional<Eigen::Index> place = space_.placeOf(channels_[column])) {
            see(*place, spreads_[column]);
            if (const std::optional<Eigen::Index> rate = space_.rateOf(*place)) {
                see(*rate, 6 * spreads_[column] / timeScale);
            }
        }
    }
}

double Evidence::spread() const {
    return std::sqrt(std::inner_product(spreads_.begin(), spreads_.end(), spreads_.begin(), 0.0) /
                     static_cast<double>(columns()));
}

std::optional<double> Evidence::period() const {
    Trace swing = traces_.front();
    // An angle that whirls has no line of its own, but its sine has.
    if (const auto [least, most] = std::ranges::minmax(swing.values); isAngle_.front() && most - least > 7) {
        std::ranges::for_each(swing.values, [](double& angle) { angle = std::sin(angle); });
    }
    const std::optional<double> frequency = strongestFrequency(evenlySampled(swing));
    return frequency ? std::optional(1 / *frequency) : std::nullopt;
}

Vector Evidence::guessAt(std::size_t row, Vector state) const {
    // A rate that is measured counts for more than a slope, so the slopes come first.
    for (const bool ofRates : {true, false}) {
        for (std::size_t column = 0; column < columns(); ++column) {
            const std::optional<Eigen::Index> place = space_.placeOf(channels_[column]);
            if (const std::optional<Eigen::Index> target = place && ofRates ? space_.rateOf(*place) : place) {
                const auto [value, slope] = smoothedAt(traces_[column], times_[row]);
                const double position = isAngle_[column] ? wrappedAngle(value) : value;
                state[*target] = ofRates ? slope : position;
            }
        }
    }
    return state;
}

double Evidence::gap(std::size_t cell, double modelled) const {
    const double difference = cells_[cell] - modelled;
    return isAngle_[cell % columns()] ? wrappedAngle(difference) : difference;
}

std::optional<Vector> Evidence::misfit(const Parameters& parameters, const Vector& start, Stretch stretch,
                                       const std::stop_token& stop) const {
    const std::span times = std::span(times_).first(stretch.end).subspan(stretch.first);
    std::vector<double> rows(times.size() * columns());
    if (!space_.run(parameters, start, times, channels_, rows, stop)) {
        return std::nullopt;
    }
    Vector gaps(valuesIn(stretch));
    Eigen::Index filled = 0;
    for (std::size_t i = 0, cell = stretch.first * columns(); i < rows.size(); ++i, ++cell) {
        if (!std::isnan(cells_[cell])) {
            gaps[filled++] = gap(cell, rows[i]);
        }
    }
    return std::isfinite(gaps.squaredNorm()) ? std::optional(std::move(gaps)) : std::nullopt;
}

double Evidence::horizon(const Parameters& parameters, const Vector& start, const std::stop_token& stop) const {
    std::vector<double> rows(cells_.size());
    double reached = times_.front();
    space_.run(parameters, start, times_, channels_, rows, stop, [&](std::size_t row) {
        for (std::size_t column = 0, cell = row * columns(); column < columns(); ++column, ++cell) {
            if (has(row, column) && std::abs(gap(cell, rows[cell])) > 0.1 * spreads_[column]) {
                return true;
            }
        }
        reached = times_[row];
        return false;
    });
    return reached - times_.front();
}

std::vector<Stretch> Evidence::cut(Stretch stretch, std::size_t parts) const {
    const double from = times_[stretch.first];
    const double length = (times_[stretch.end - 1] - from) / static_cast<double>(parts);
    const auto partOf = [&](std::size_t row) {
        return std::min(std::floor((times_[row] - from) / length + 1e-9), static_cast<double>(parts - 1));
    };
    std::vector<Stretch> pieces{{stretch.first, stretch.end}};
    for (std::size_t row = stretch.first + 1; row < stretch.end; ++row) {
        if (partOf(row) > partOf(row - 1) && valuesIn({pieces.back().first, row}) > space_.size() &&
            valuesIn({row, stretch.end}) > space_.size()) {
            pieces.back().end = row;
            pieces.push_back({row, stretch.end});
        }
    }
    return pieces;
}

} // namespace chaophone::fitting
