#include "app/lab/session/Lesson.h"

#include <QJsonArray>

namespace chaophone {

Lesson readLesson(const JsonPart& section) {
    Lesson lesson{.isLocked = section["locked"].value().toBool(true)};
    const std::vector<JsonPart> steps = section["steps"].items();
    if (steps.size() > Lesson::mostSteps) {
        throw InputError(TR("session", "a lesson may have %1 steps at most."), {std::to_string(Lesson::mostSteps)});
    }
    const auto objectIn = [](const JsonPart& part) {
        return part.isMissing() ? std::nullopt : std::optional(part.object());
    };
    for (const JsonPart& step : steps) {
        lesson.steps.push_back({step["question"].text(), step["action"].text(), step["explanation"].text(),
                                objectIn(step["set"]), objectIn(step["compare"])});
    }
    lesson.isLocked = lesson.isLocked && !lesson.steps.empty();
    return lesson;
}

QJsonObject jsonOfLesson(const Lesson& lesson) {
    QJsonArray steps;
    for (const LessonStep& step : lesson.steps) {
        QJsonObject written{{"question", step.question}, {"action", step.action}, {"explanation", step.explanation}};
        if (step.settings) {
            written["set"] = *step.settings;
        }
        if (step.compared) {
            written["compare"] = *step.compared;
        }
        steps.push_back(written);
    }
    return {{"locked", lesson.isLocked}, {"steps", steps}};
}

} // namespace chaophone
