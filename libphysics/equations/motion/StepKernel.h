#pragma once

#include "libphysics/equations/graph/Machine.h"
#include "libphysics/equations/motion/StepControl.h"
#include "libphysics/integrators/Dop853Tableau.h"

namespace chaophone::equations {

/// The numbers of one DOP853 step, for one run or for `wideLanes`, laid out like a Machine's registers.
struct StepTable {
    /// The stages' rates come first.
    enum Row : std::size_t { Start = dop853::stages, End, FifthOrderError, ThirdOrderError, Dense, Rows = Dense + 7 };

    StepTable() = default;
    StepTable(std::size_t count, std::size_t lanes)
        : size(count),
          width((count * lanes + Program::block - 1) / Program::block * Program::block),
          numbers(Rows * width) {}

    double* row(std::size_t index) { return numbers.data() + index * width; }

    std::size_t size = 0;
    std::size_t width = 0;
    AlignedVector numbers{};
    std::array<double, wideLanes> steps{};
    std::array<double, wideLanes> errors{};
    std::array<double, wideLanes> tangentErrors{};
    std::array<double, wideLanes> tangentSquares{}; ///< Of its length at the end.

    // For lanes only: what a Trajectory would make of the error.
    std::array<double, wideLanes> tolerances{};
    std::array<double, wideLanes> shares{};
    std::array<double, wideLanes> factors{}; ///< Before they are kept within `stepFactors`.
};

struct StepKernel {
    /// From Start and `steps` to End and the errors, which are those of a Trial. Beyond `caps` lies the tangent.
    void (*tryStep)(Machine&, StepTable&, std::span<const double> caps);
    void (*tryWideStep)(Machine&, StepTable&, std::span<const double> caps);

    /// After tryStep, fills the Dense rows.
    void (*addDenseOutput)(Machine&, StepTable&);
};

/// In the best instructions of this processor.
StepKernel chooseStepKernel();

} // namespace chaophone::equations
