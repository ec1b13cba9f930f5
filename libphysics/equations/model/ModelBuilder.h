#pragma once

#include "libphysics/equations/language/Syntax.h"
#include "libphysics/equations/model/Model.h"

namespace chaophone::equations {

/// A parameter that changes evenly in time.
struct Drift {
    std::string parameter{};
    double rate = 0;
};

/// What the statements of `text` mean. Throws a Mistake.
Model buildModel(const Syntax& syntax, std::string_view text, const Drift& drift = {});

} // namespace chaophone::equations
