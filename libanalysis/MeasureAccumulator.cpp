#include "libanalysis/MeasureAccumulator.h"

#include "libanalysis/BlockAverage.h"
#include "libanalysis/Participation.h"
#include "libphysics/system/Channels.h"
#include <cmath>

namespace chaophone {

bool isAverage(const MeasureSpec& spec) {
    return spec.kind == MeasureKind::OfMeans || spec.kind == MeasureKind::Participation ||
           spec.kind == MeasureKind::Exponent || spec.kind == MeasureKind::Mean;
}

MeasureAccumulator::MeasureAccumulator(const Experiment& experiment, const MeasureSpec& spec)
    : experiment_(&experiment), spec_(&spec) {
    for (const std::string& group : spec.groups) {
        std::ranges::copy(channelsOf(experiment, group), std::back_inserter(channels_));
    }
}

void MeasureAccumulator::see(double time, std::span<const double> row, bool endsBlock) {
    const double participation =
        spec_->kind == MeasureKind::Participation ? participationNumber(row).value_or(noValue) : 0;
    const std::span values = spec_->kind == MeasureKind::Participation ? std::span(&participation, 1) : row;
    integrals_.resize(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (isIntegral(i)) {
            integrals_[i] = values[i];
        } else if (!previous_.empty()) {
            integrals_[i] += (time - previousTime_) * (values[i] + previous_[i]) / 2;
        }
    }
    if (endsBlock) {
        edges_.push_back({time, integrals_});
    }
    allowFor(std::abs(values.front()));
    previous_.assign(values.begin(), values.end());
    previousTime_ = time;
}

Measurement MeasureAccumulator::result() const {
    if (!isAverage(*spec_) && !isOfGrowth(*spec_)) {
        return {.key = spec_->key, .value = largest_};
    }
    std::vector<double> blocks;
    for (std::size_t block = 1; block < edges_.size(); ++block) {
        blocks.push_back(between(edges_[block - 1], edges_[block]));
    }
    return {spec_->key, true, between(edges_.front(), edges_.back()), averageOfBlocks(blocks).standardError};
}

bool MeasureAccumulator::isIntegral(std::size_t place) const {
    return isOfGrowth(*spec_) || experiment_->descriptor().channels[channels_[place].group].isMeanRate;
}

double MeasureAccumulator::between(const Edge& from, const Edge& to) const {
    std::vector<double> means(to.integrals.size());
    for (std::size_t i = 0; i < means.size(); ++i) {
        means[i] = (to.integrals[i] - from.integrals[i]) / (to.time - from.time);
    }
    return spec_->formula != nullptr ? spec_->formula(means, experiment_->parameters()) : means.front();
}

} // namespace chaophone
