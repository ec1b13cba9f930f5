#pragma once

#include <span>
#include <vector>

namespace chaophone {

/// A system's normal modes about its rest state, by ascending frequency.
///
/// With mass matrix M and shapes u, mode i has the coordinate Qᵢ = uᵢᵀ M q / √(uᵢᵀ M uᵢ) and the energy
/// (Q̇ᵢ² + ωᵢ² Qᵢ²) / 2.
struct LinearBasis {
    std::vector<double> angularFrequencies{};       ///< ω, rad/s
    std::vector<std::vector<double>> shapes{};      ///< u, each of length 1
    std::vector<std::vector<double>> projections{}; ///< M u / √(uᵀ M u)
    std::vector<double> rest{};                     ///< The coordinates there, unless they are all 0.

    [[nodiscard]] double modeEnergy(std::size_t mode, std::span<const double> q, std::span<const double> v) const;
};

} // namespace chaophone
