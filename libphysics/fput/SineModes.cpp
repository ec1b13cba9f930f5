#include "libphysics/fput/SineModes.h"

#include <fftw3.h>

#include <algorithm>

namespace chaophone::fput {

SineModes::SineModes(const Chain& chain)
    : mass_(chain.mass), values_(chain.size), plan_(fftw::makePlan([this] {
          return fftw_plan_r2r_1d(static_cast<int>(values_.size()), values_.data(), values_.data(), FFTW_RODFT00,
                                  FFTW_ESTIMATE);
      })) {
    for (std::size_t mode = 1; mode <= chain.size; ++mode) {
        omegas_.push_back(chain.angularFrequency(mode));
    }
}

void SineModes::energiesOf(const Phase& phase, std::vector<double>& energies) {
    // The transform gives √(2 (N + 1)) times a mode's coordinate.
    const double scale = mass_ / (4 * static_cast<double>(values_.size() + 1));
    energies.resize(values_.size());

    std::ranges::copy(phase.q, values_.begin());
    fftw_execute(plan_.get());
    std::ranges::transform(values_, omegas_, energies.begin(),
                           [](double q, double omega) { return (omega * q) * (omega * q); });

    std::ranges::copy(phase.v, values_.begin());
    fftw_execute(plan_.get());
    std::ranges::transform(values_, energies, energies.begin(),
                           [scale](double v, double swing) { return scale * (swing + v * v); });
}

} // namespace chaophone::fput
