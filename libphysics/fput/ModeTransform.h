#pragma once

#include "libphysics/fftw/Plan.h"
#include "libphysics/fput/Chain.h"
#include "libphysics/simd/AlignedVector.h"
#include "libphysics/smooth/SmoothModel.h"

namespace chaophone::fput {

/// Between a chain's masses and all its modes at once, in a time of N log N: by a sine transform, or for a ring by a
/// Fourier transform. One thread at a time.
class ModeTransform {
public:
    /// A shorter chain is quicker with one projection for each mode.
    static constexpr std::size_t leastSize = 64;

    explicit ModeTransform(const Chain& chain);

    void energiesOf(const Phase& phase, std::vector<double>& energies);
    /// The sum of the modes' shapes, each times its amplitude.
    std::vector<double> superposed(std::span<const double> amplitudes);

private:
    /// Where the transform has a mode, counting from 0.
    [[nodiscard]] std::size_t placeOf(std::size_t mode) const;
    /// The square of what the transform gives for that mode's shape.
    [[nodiscard]] double squaredGain(std::size_t mode) const;
    fftw::Plan planOf(int kind);

    Chain chain_;
    std::vector<double> omegas_;
    AlignedVector values_;
    fftw::Plan plan_;
};

} // namespace chaophone::fput
