#pragma once

#include <span>

namespace chaophone {

struct SpectralLine {
    double cyclesPerSample = 0;
    double clarity = 0; ///< Its power over that on its louder side.
};

/// The highest peak in the spectrum of a signal, of those that it holds three cycles of.
SpectralLine strongestLine(std::span<const double> signal);

} // namespace chaophone
