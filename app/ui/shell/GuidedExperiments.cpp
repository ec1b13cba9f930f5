#include "app/ui/shell/GuidedExperiments.h"

#include "app/lab/session/SessionFile.h"
#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QString>

namespace chaophone::ui {

std::vector<Session> guidedExperiments(const Catalogue& catalogue) {
    const auto inOwnLanguage = [](const QString& text) {
        return QCoreApplication::translate("experiments", text.toUtf8().constData());
    };
    std::vector<Session> sessions;
    for (const QFileInfo& file : QDir(":/experiments").entryInfoList(QDir::Files, QDir::Name)) {
        Session& session = sessions.emplace_back(loadSession(catalogue, file.filePath()));
        session.title = inOwnLanguage(session.title);
        for (LessonStep& step : session.lesson.steps) {
            for (QString* text : {&step.question, &step.action, &step.explanation}) {
                *text = inOwnLanguage(*text);
            }
        }
        // Saving one asks for a name.
        session.path.clear();
    }
    return sessions;
}

} // namespace chaophone::ui
