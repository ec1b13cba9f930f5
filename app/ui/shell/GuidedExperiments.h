#pragma once

#include "app/lab/session/Session.h"
#include "libphysics/Catalogue.h"
#include <vector>

namespace chaophone::ui {

/// The sessions in resources/experiments, in their order, with their titles and steps in the user's language.
std::vector<Session> guidedExperiments(const Catalogue& catalogue);

} // namespace chaophone::ui
