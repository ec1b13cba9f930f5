#include "libphysics/system/Relevance.h"

#include "libphysics/text/Spelling.h"

#include <algorithm>
#include <map>

namespace chaophone {

namespace {

const Condition* unmetCondition(const ParameterSpec& spec, const Parameters& parameters) {
    const auto unmet = std::ranges::find_if(spec.alsoIf, [&](const Condition& one) { return !one.holds(parameters); });
    if (unmet != spec.alsoIf.end()) {
        return &*unmet;
    }
    return spec.relevantIf.holds(parameters) ? nullptr : &spec.relevantIf;
}

/// Empty if the role plays a part.
Text whyOutOfPlay(Role role, Purpose purpose) {
    switch (role) {
    case Role::Start:
    case Role::Method:
        return purpose.motion ? Text() : TR("relevance", "%1 has no effect here, as nothing is set in motion.");
    case Role::Ghost:
        return purpose.ghost ? Text() : TR("relevance", "%1 has no effect here, as no ghost runs.");
    case Role::Sound:
        return purpose.sound ? Text() : TR("relevance", "%1 has no effect here, as no sound is made.");
    case Role::Voice:
        return purpose.sound && purpose.keys ? Text()
                                             : TR("relevance", "%1 has no effect here, as no keys are played.");
    case Role::Drawing:
        return purpose.drawing ? Text() : TR("relevance", "%1 has no effect here, as nothing is drawn.");
    default:
        return {};
    }
}

constexpr Text idleWhile = TR("relevance", "%1 has no effect while %2 is %3.");

} // namespace

bool hasEffect(const ParameterSpec& spec, const Parameters& parameters) {
    return spec.alwaysIdle.empty() && unmetCondition(spec, parameters) == nullptr;
}

std::optional<Message> whyIdle(const ParameterSpec& spec, const Parameters& parameters, Purpose purpose) {
    if (const Text reason = spec.alwaysIdle.empty() ? whyOutOfPlay(spec.role, purpose) : spec.alwaysIdle;
        !reason.empty()) {
        return Message(reason, {spec.key});
    }
    if (const Condition* unmet = unmetCondition(spec, parameters)) {
        return Message(idleWhile, {spec.key, unmet->key, exactText(parameters.value(unmet->key))});
    }
    return std::nullopt;
}

std::optional<Message> whyFieldIsIdle(const Experiment& experiment, const ParameterSpec& spec) {
    const Condition* unmet = unmetCondition(spec, experiment.parameters());
    if (unmet == nullptr) {
        return std::nullopt;
    }
    const ParameterSpec& decider = *experiment.descriptor().findParameter(unmet->key);
    const std::string value = exactText(experiment.parameters().value(decider.key));
    const auto choice = std::ranges::find(decider.choices, value, &Choice::key);
    return Message(TR("relevance", "No effect while %1 is “%2”."),
                   {decider.label, choice != decider.choices.end() ? Message(choice->label) : Message(value)});
}

Message replacedByLater(const std::string& earlier) {
    return {TR("relevance", "%1 has no effect, as a later one replaces it."), {earlier}};
}

std::vector<Message> idleSettings(const Experiment& experiment, const std::vector<Setting>& settings, Purpose purpose) {
    std::map<const ParameterSpec*, const Setting*> latest;
    for (const Setting& setting : settings) {
        latest[&specNamed(experiment.descriptor(), setting.key)] = &setting;
    }
    std::vector<Message> notices;
    for (const Setting& setting : settings) {
        const ParameterSpec& spec = specNamed(experiment.descriptor(), setting.key);
        if (latest[&spec] != &setting) {
            if (latest[&spec]->text != setting.text) {
                notices.push_back(replacedByLater(spec.key + "=" + excerpt(setting.text)));
            }
        } else if (std::optional<Message> reason = whyIdle(spec, experiment.parameters(), purpose)) {
            notices.push_back(std::move(*reason));
        }
    }
    return notices;
}

} // namespace chaophone
