#pragma once

#include "app/cli/Commands.h"
#include "app/lab/session/Session.h"
#include "app/lab/sound/Note.h"
#include "libanalysis/Tiles.h"
#include "libphysics/system/Health.h"

#include <QJsonObject>

namespace chaophone::cli {

// What the commands share.

std::vector<Setting> settingsOf(const Invocation& call);
Session quietSessionOf(const Invocation& call, const std::vector<Setting>& further = {});
void tellOf(const Invocation& call, const Session& session, Purpose purpose);
Session sessionOf(const Invocation& call, Purpose purpose = {});
Output outputOf(const Invocation& call, const std::string& kind, const Session& session);
QJsonValue numberOrNull(double value);
Workforce workforceOf(const Options& options);
/// The one way by which a result's health reaches both the user and a script.
void report(const Health& health, const Console& console, QJsonObject& result);

void finishWith(Output& output, const QJsonObject& result);

// Where the SOURCE of a command is a recording.
bool namesRecording(const Options& options);
void runLyapunovOfRecording(const Invocation& call);
Note noteOfRecording(const Invocation& call);

} // namespace chaophone::cli
