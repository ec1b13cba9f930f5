#pragma once

#include "libphysics/equations/motion/Machines.h"
#include "libphysics/equations/motion/Phase.h"

namespace chaophone::equations {

/// The names under which a model's system has our parameters and channels.
std::string ourKey(const Model& model, std::string_view plain);

/// What a model makes of a set of parameters.
struct Setup {
    std::vector<double> settings{}; ///< For its programs.
    std::vector<double> start{};    ///< Of the values.
    std::optional<double> period{};
    std::vector<double> derived{};
};

Setup setupOf(Machines& machines, const Roles& roles, const Parameters& parameters);

/// Under these settings. It need not be positive.
std::optional<double> periodUnder(Machines& machines, std::span<const double> settings);

Numerics numericsOf(const Model& model, const Parameters& parameters);

} // namespace chaophone::equations
