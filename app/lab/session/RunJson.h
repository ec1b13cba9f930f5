#pragma once

#include "app/lab/session/Json.h"
#include "libphysics/run/SavedRun.h"
#include <QJsonObject>
#include <memory>

namespace chaophone {

// The section "run" of a session, which docs/sessions.md describes. `settings` are the session's parameters.

QJsonObject jsonOfRun(const SavedRun& run, const Experiment& settings);

/// Nothing, with a notice, if the physical parameters have been edited since. Throws an InputError if it is damaged.
std::shared_ptr<const SavedRun> readRun(const JsonPart& section, const Experiment& settings,
                                        std::vector<Message>& notices);

} // namespace chaophone
