#pragma once

#include "libphysics/system/Parameters.h"

namespace chaophone::fput {

// The Fermi–Pasta–Ulam–Tsingou chain (Fermi, Pasta and Ulam, Los Alamos report LA-1940, 1955).
//
//     wall |--/\/\--( 1 )--/\/\--( 2 )-- … --( N )--/\/\--| wall        q → positive to the right
//           spring 1      spring 2                spring N + 1
//
//     dⱼ = qⱼ − qⱼ₋₁, with q₀ = q_{N+1} = 0         stretch of spring j, m
//     T(d) = k d + k2 d² + k3 d³                    tension, N
//     V(d) = k d²/2 + k2 d³/3 + k3 d⁴/4             energy of a spring, J
//     m q̈ⱼ = T(dⱼ₊₁) − T(dⱼ) − γ m q̇ⱼ               γ = 2 / tau, 1/s
//
// Toda's springs (J. Phys. Soc. Jpn. 22 (1967) 431) agree with these up to d², and make the chain integrable:
//
//     T(d) = (k / a) (exp(a d) − 1),  V(d) = (k / a²) (exp(a d) − 1 − a d),  with a = 2 k2 / k
//
// A ring has no walls. Its spring 1 joins mass N to mass 1, so that q₀ = q_N and q_{N+1} = q₁.

struct Chain {
    std::size_t size = 0; ///< N
    double mass = 0;      ///< kg
    double k = 0;         ///< N/m
    double k2 = 0;        ///< N/m²
    double k3 = 0;        ///< N/m³
    double drag = 0;      ///< γ
    bool isToda = false;  ///< Then k3 is 0.
    bool isRing = false;

    static Chain from(const Parameters& parameters);

    [[nodiscard]] std::size_t springs() const { return isRing ? size : size + 1; }
    /// A ring's turning as a whole is none.
    [[nodiscard]] std::size_t modes() const { return isRing ? size - 1 : size; }
    [[nodiscard]] bool hasOddSprings() const { return k2 == 0 && k3 > 1e-100 * k; }
    /// Springs count from 0, and that after a ring's last is its first.
    [[nodiscard]] double stretchOf(const std::vector<double>& q, std::size_t spring) const {
        if (isRing && spring % size == 0) {
            return q.front() - q.back();
        }
        return (spring < size ? q[spring] : 0) - (spring > 0 ? q[spring - 1] : 0);
    }

    [[nodiscard]] double tension(double stretch) const;
    [[nodiscard]] double springEnergy(double stretch) const;
    [[nodiscard]] double stiffness(double stretch) const; ///< dT/dd

    /// ω = 2 √(k / m) sin(π i / (2 (N + 1))), for mode i from 1. In a ring, the sine is of π ⌈i / 2⌉ / N.
    [[nodiscard]] double angularFrequency(std::size_t mode) const;

    /// √(2 / (N + 1)) sin(π i j / (N + 1)) over the masses j, mirror-symmetric or antisymmetric to the bit. A ring has
    /// a cosine and a sine of each wavelength in turn.
    [[nodiscard]] std::vector<double> modeShape(std::size_t mode) const;
};

} // namespace chaophone::fput
