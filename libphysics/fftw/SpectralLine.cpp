#include "libphysics/fftw/SpectralLine.h"

#include "libphysics/fftw/Plan.h"
#include <algorithm>
#include <cmath>
#include <complex>
#include <fftw3.h>
#include <numbers>
#include <numeric>
#include <vector>

namespace chaophone {
namespace {

constexpr std::size_t padding = 4;

/// Through a Hann window, and without the mean.
std::vector<double> powerSpectrumOf(std::span<const double> signal) {
    const auto count = static_cast<double>(signal.size());
    std::vector<double> padded(padding * signal.size());
    double mean = 0;
    for (std::size_t i = 0; i < signal.size(); ++i) {
        padded[i] = 1 - std::cos(2 * std::numbers::pi * static_cast<double>(i) / count);
        mean += padded[i] * signal[i] / count;
    }
    std::ranges::transform(signal, padded, padded.begin(),
                           [&](double value, double weight) { return weight * (value - mean); });
    std::vector<std::complex<double>> bins(padded.size() / 2 + 1);
    const fftw::Plan plan = fftw::makePlan([&] {
        return fftw_plan_dft_r2c_1d(static_cast<int>(padded.size()), padded.data(),
                                    reinterpret_cast<fftw_complex*>(bins.data()), FFTW_ESTIMATE | FFTW_UNALIGNED);
    });
    fftw_execute(plan.get());
    std::vector<double> power(bins.size());
    std::ranges::transform(bins, power.begin(), [](std::complex<double> bin) { return std::norm(bin); });
    return power;
}

} // namespace

SpectralLine strongestLine(std::span<const double> signal) {
    const std::vector<double> power = powerSpectrumOf(signal);
    const auto peak = std::max_element(power.begin() + 3 * padding, power.end() - 1);
    const auto place = static_cast<double>(peak - power.begin());
    if (!std::isnormal(*peak) || peak[-1] >= *peak || peak[1] > *peak) {
        return {};
    }
    const auto meanBetween = [&](double low, double high) {
        const auto at = [&](double share) {
            return power.begin() + std::min<std::ptrdiff_t>(std::lround(share * place), std::ssize(power) - 1);
        };
        return std::accumulate(at(low), at(high) + 1, 0.0) / static_cast<double>(at(high) + 1 - at(low));
    };
    // The top of a Hann window's line is nearly a parabola in the logarithm.
    const double before = std::log(peak[-1] / *peak);
    const double after = std::log(peak[1] / *peak);
    const double shift = (before - after) / (2 * (before + after));
    return {(place + (std::isfinite(shift) ? shift : 0)) / static_cast<double>(padding * signal.size()),
            meanBetween(0.97, 1.03) / std::max(meanBetween(0.55, 0.8), meanBetween(1.2, 1.45))};
}

} // namespace chaophone
