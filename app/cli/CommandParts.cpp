#include "app/cli/CommandParts.h"

#include "app/lab/recording/LabTable.h"
#include "app/lab/session/SessionFile.h"
#include "app/lab/session/Source.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <algorithm>
#include <cmath>

namespace chaophone::cli {

std::vector<Setting> settingsOf(const Invocation& call) {
    std::vector<Setting> settings(call.options.settings.size());
    std::ranges::transform(call.options.settings, settings.begin(), readSetting);
    return settings;
}

Session quietSessionOf(const Invocation& call, const std::vector<Setting>& further) {
    if (const QString source = QString::fromStdString(call.options.source);
        isRecordingFile(source) && QFileInfo(source).isFile() && !beginsAsSession(source)) {
        throw InputError(TR("cli", "“%1” is a recording, and this needs a system. Recordings go to convert, render, "
                                   "lyapunov, and the --data of fit."),
                         {call.options.source});
    }
    if (call.options.data.empty() && (call.options.rate || !call.options.time.empty())) {
        call.console.tell(TR("cli", "--time and --rate have no effect without a recording."));
    }
    std::vector<Setting> settings = settingsOf(call);
    settings.insert(settings.end(), further.begin(), further.end());
    return openSource(call.catalogue, call.options.source, call.options.preset, settings);
}

void tellOf(const Invocation& call, const Session& session, Purpose purpose) {
    call.console.job().tell(noticesOf(session, purpose));
}

Session sessionOf(const Invocation& call, Purpose purpose) {
    Session session = quietSessionOf(call);
    tellOf(call, session, purpose);
    return session;
}

Output outputOf(const Invocation& call, const std::string& kind, const Session& session) {
    return {call.console, call.options.output, kind, {session.path, session.equationsPath}};
}

QJsonValue numberOrNull(double value) {
    return std::isfinite(value) ? QJsonValue(value + 0.0) : QJsonValue();
}

Workforce workforceOf(const Options& options) {
    const ParameterSpec count{.key = "--threads", .kind = ParameterKind::Integer, .range = {1, 1024}};
    return {options.threads ? static_cast<std::size_t>(std::get<double>(readValue(count, *options.threads))) : 0};
}

void report(const Health& health, const Console& console, QJsonObject& result) {
    QJsonArray warnings = result.value("warnings").toArray();
    for (const Message& warning : health.warnings()) {
        if (const QString text = QString::fromStdString(warning.english()); !warnings.contains(text)) {
            console.tell(warning);
            warnings.push_back(text);
            result["warnings"] = warnings;
        }
    }
}

void finishWith(Output& output, const QJsonObject& result) {
    output.write(QJsonDocument(result).toJson().toStdString());
    output.finish();
}

} // namespace chaophone::cli
