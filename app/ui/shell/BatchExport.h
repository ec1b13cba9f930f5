#pragma once

#include "app/lab/session/Session.h"
#include "libphysics/Catalogue.h"

namespace chaophone::ui {

/// Runs the session on for `seconds`, and writes into `folder` what its window would then show: the animation and each
/// open chart as PNG and PDF, and the note. It waits for all that, in a window that nobody sees. Throws an Error.
void exportEverything(const Catalogue& catalogue, Session session, double seconds, const QString& folder,
                      const JobControl& job);

} // namespace chaophone::ui
