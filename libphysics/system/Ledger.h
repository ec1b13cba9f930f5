#pragma once

#include "libphysics/system/Archive.h"

#include <algorithm>
#include <cmath>

namespace chaophone {

/// The energy account of a run, in joules. Each term is computed on its own, so their imbalance measures the
/// integrator: error = (E + dissipated − injected − initial) / (the largest |E| so far).
struct Ledger {
    static constexpr double blowUpError = 0.5;

    double initial = 0;
    double injected = 0;
    double dissipated = 0;
    double energy = 0; ///< At the last step.
    double largestEnergy = 0;
    double largestError = 0;

    static Ledger startingAt(double energy) { return {.initial = energy, .largestEnergy = std::abs(energy)}; }

    [[nodiscard]] double errorAt(double energyNow, double dissipatedNow) const {
        const double imbalance = energyNow + dissipatedNow - injected - initial;
        return imbalance == 0 ? 0 : imbalance / std::max(largestEnergy, std::abs(energyNow));
    }

    /// Written so that an error that is not a number counts too.
    [[nodiscard]] static bool isBlowUp(double error) { return !(std::abs(error) <= blowUpError); }

    /// Books a step. False if the run has blown up.
    bool book(double energyNow, double dissipatedInStep) {
        energy = energyNow;
        dissipated += dissipatedInStep;
        largestEnergy = std::max(largestEnergy, std::abs(energy));
        const double error = errorAt(energy, dissipated);
        largestError = std::max(largestError, std::abs(error));
        return !isBlowUp(error);
    }

    /// Marks a companion that has been dropped.
    void giveUp() { largestError = HUGE_VAL; }

    void transfer(Archive& archive) { archive(initial, injected, dissipated, energy, largestEnergy, largestError); }
};

} // namespace chaophone
