#pragma once

#include "libphysics/equations/motion/Machines.h"
#include "libphysics/equations/motion/Phase.h"

#include <memory>

namespace chaophone::equations {

/// RODAS5, a linearly implicit method of order 5 with an estimate of order 4, L-stable and stiffly accurate (Di Marzo,
/// Université de Genève 1993; the form is that of Hairer and Wanner, Solving Ordinary Differential Equations II, IV.7).
/// A tangent takes the exact derivative of the step.
class Rosenbrock {
public:
    explicit Rosenbrock(Machines& machines);
    ~Rosenbrock();

    void step(const Phase& from, double length, std::vector<double>& end, std::vector<double>& error);

private:
    struct Algebra;

    void linearise(const Phase& from);
    void solveStage(const Phase& from, double length, std::vector<double>& stage);

    Machines& machines_;
    std::unique_ptr<Algebra> algebra_;
    std::vector<double> linearisedAt_;
    std::vector<double> linearisedWith_;
    std::array<std::vector<double>, 8> stages_;
};

} // namespace chaophone::equations
