#include "libphysics/fput/ModeTransform.h"

#include <fftw3.h>

#include <algorithm>
#include <cmath>

namespace chaophone::fput {

ModeTransform::ModeTransform(const Chain& chain)
    : chain_(chain), values_(chain.size), plan_(planOf(chain.isRing ? FFTW_R2HC : FFTW_RODFT00)) {
    for (std::size_t mode = 1; mode <= chain.modes(); ++mode) {
        omegas_.push_back(chain.angularFrequency(mode));
    }
}

fftw::Plan ModeTransform::planOf(int kind) {
    return fftw::makePlan([&] {
        return fftw_plan_r2r_1d(static_cast<int>(values_.size()), values_.data(), values_.data(),
                                static_cast<fftw_r2r_kind>(kind), FFTW_ESTIMATE);
    });
}

std::size_t ModeTransform::placeOf(std::size_t mode) const {
    if (!chain_.isRing) {
        return mode;
    }
    return mode % 2 == 0 ? mode / 2 + 1 : chain_.size - 1 - mode / 2;
}

double ModeTransform::squaredGain(std::size_t mode) const {
    const auto size = static_cast<double>(chain_.size);
    if (!chain_.isRing) {
        return 2 * (size + 1);
    }
    return 2 * placeOf(mode) == chain_.size ? size : size / 2;
}

void ModeTransform::energiesOf(const Phase& phase, std::vector<double>& energies) {
    energies.resize(omegas_.size());
    std::ranges::copy(phase.q, values_.begin());
    fftw_execute(plan_.get());
    for (std::size_t mode = 0; mode < omegas_.size(); ++mode) {
        const double swing = omegas_[mode] * values_[placeOf(mode)];
        energies[mode] = swing * swing;
    }
    std::ranges::copy(phase.v, values_.begin());
    fftw_execute(plan_.get());
    for (std::size_t mode = 0; mode < omegas_.size(); ++mode) {
        const double rate = values_[placeOf(mode)];
        energies[mode] = chain_.mass / (2 * squaredGain(mode)) * (energies[mode] + rate * rate);
    }
}

std::vector<double> ModeTransform::superposed(std::span<const double> amplitudes) {
    const fftw::Plan back = planOf(chain_.isRing ? FFTW_HC2R : FFTW_RODFT00);
    std::ranges::fill(values_, 0);
    // There and back, the transforms multiply by this.
    const auto roundTrip = static_cast<double>(chain_.isRing ? chain_.size : 2 * (chain_.size + 1));
    for (std::size_t mode = 0; mode < amplitudes.size(); ++mode) {
        const double sign = chain_.isRing && mode % 2 == 1 ? -1 : 1;
        values_[placeOf(mode)] = sign * amplitudes[mode] * std::sqrt(squaredGain(mode)) / roundTrip;
    }
    fftw_execute(back.get());
    return {values_.begin(), values_.end()};
}

} // namespace chaophone::fput
