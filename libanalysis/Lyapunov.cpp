#include "libanalysis/Lyapunov.h"
#include <cmath>
#include <numbers>

namespace chaophone {

ExponentReport estimateExponent(std::span<const Growth> samples) {
    ExponentReport report;
    for (const Growth& sample : samples.subspan(1)) {
        report.history.push_back({sample.time, exponentBetween(samples.front(), sample)});
    }
    const std::size_t perBlock = (samples.size() - 1) / blockCount;
    std::vector<double> blocks(blockCount);
    for (std::size_t block = 0; block < blockCount; ++block) {
        blocks[block] = exponentBetween(samples[block * perBlock], samples[(block + 1) * perBlock]);
    }
    report.largest = {report.history.back().exponent, averageOfBlocks(blocks).standardError};
    return report;
}

Verdict verdictOf(Estimate exponent, double seconds, std::span<const double> modes, double energyError) {
    if (energyError > mostErrorForVerdict || std::isnan(exponent.value)) {
        return Verdict::Unsettled;
    }
    const bool canBeChaotic = modes.size() != 1;
    const bool isClear = canBeChaotic && exponent.value > 4 * exponent.standardError;
    if (isClear && exponent.value * seconds > 50) {
        return Verdict::Chaotic;
    }
    if (modes.empty() || seconds * modes.front() < 20) {
        return Verdict::Unsettled;
    }
    if (!canBeChaotic || exponent.value * seconds < 2 * std::log(2 * std::numbers::pi * modes.back() * seconds)) {
        return Verdict::Regular;
    }
    return isClear ? Verdict::Chaotic : Verdict::Unsettled;
}

double kaplanYorkeDimension(std::span<const ExponentReport> spectrum) {
    double dimension = 0;
    double sum = 0;
    for (const ExponentReport& report : spectrum) {
        const double exponent =
            std::abs(report.largest.value) <= 2 * report.largest.standardError ? 0 : report.largest.value;
        if (std::isnan(exponent) || sum + exponent < 0) {
            return dimension - sum / exponent;
        }
        sum += exponent;
        ++dimension;
    }
    return dimension;
}

} // namespace chaophone
