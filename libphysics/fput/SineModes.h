#pragma once

#include "libphysics/fftw/Plan.h"
#include "libphysics/fput/Chain.h"
#include "libphysics/simd/AlignedVector.h"
#include "libphysics/smooth/SmoothModel.h"

namespace chaophone::fput {

/// The energies of all of a chain's modes by a sine transform, in a time of N log N. One thread at a time.
class SineModes {
public:
    /// A shorter chain is quicker with one projection for each mode.
    static constexpr std::size_t leastSize = 64;

    explicit SineModes(const Chain& chain);

    void energiesOf(const Phase& phase, std::vector<double>& energies);

private:
    double mass_;
    std::vector<double> omegas_;
    AlignedVector values_;
    fftw::Plan plan_;
};

} // namespace chaophone::fput
