#include "app/ui/state/experiment/Comparison.h"

#include "app/lab/session/ParametersJson.h"
#include "app/ui/base/Words.h"
#include <utility>

namespace chaophone::ui {
namespace {

std::vector<const ParameterSpec*> physicalDifferences(const Experiment& first, const Experiment& second) {
    std::vector<const ParameterSpec*> specs = differences(first, second);
    std::erase_if(specs, [](const ParameterSpec* spec) { return !isPhysical(spec->role); });
    return specs;
}

std::optional<Experiment> laidOver(const Experiment& experiment, const Json& values) {
    try {
        return fitForWindow(experiment.with(readSettings(experiment.descriptor(), {values, "compare"})));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

Comparison::Comparison(ExperimentStore& first) : first_(first), second_(first.catalogue()) {
    connect(&first, &ExperimentStore::systemChanged, this, [this] {
        // Equations that are being edited stay the same system to their author.
        if (first_.experiment().descriptor().sourceText.empty() ||
            second_.experiment().descriptor().sourceText.empty()) {
            differences_.reset();
        }
    });
    connect(&first, &ExperimentStore::parametersChanged, this, &Comparison::followFirst);
    connect(&first, &ExperimentStore::sessionOpened, this, &Comparison::open);
    connect(&first, &ExperimentStore::viewWanted, this, [this](QJsonObject& view) {
        view.remove("compare");
        if (differences_) {
            view["compare"] = QJsonObject{{"parameters", qtObjectOf(*differences_)},
                                          {"overlaid", isOverlaid_},
                                          {"in_turn", pairing_ == Pairing::InTurn}};
        }
    });
    connect(&second_, &ExperimentStore::edited, this, &Comparison::followSecond);
    connect(&second_, &ExperimentStore::notified, &first, &ExperimentStore::notified);
}

void Comparison::open(const Session& session) {
    const QJsonValue saved = qtObjectOf(session.view).value("compare");
    differences_ = saved.isObject() ? Differences(jsonOf(saved["parameters"].toObject())) : std::nullopt;
    isOverlaid_ = saved["overlaid"].toBool();
    pairing_ = saved["in_turn"].toBool() ? Pairing::InTurn : Pairing::Ears;
    followFirst();
}

std::optional<Experiment> Comparison::secondOf(const Experiment& first) const {
    if (!differences_) {
        return std::nullopt;
    }
    if (std::optional<Experiment> whole = laidOver(first, *differences_)) {
        return whole;
    }
    Experiment second = first;
    for (int tried = 0; const auto& [key, value] : differences_->items()) {
        if (++tried <= 200) {
            second = laidOver(second, Json::object({{key, value}})).value_or(second);
        }
    }
    return second;
}

void Comparison::followFirst() {
    if (const std::optional<Experiment> second = secondOf(first_.experiment())) {
        second_.open(*second);
    }
    emit stateChanged();
}

void Comparison::followSecond(const Edit& edit) {
    Json values = Json::object();
    const std::vector<const ParameterSpec*> specs = physicalDifferences(first_.experiment(), edit.after);
    const auto add = [&](const std::string& key) { values[key] = jsonOfValue(edit.after.parameters().value(key)); };
    for (const ParameterSpec* spec : specs) {
        add(spec->key);
        if (spec->implies) {
            add(spec->implies->key);
        }
    }
    const Differences before = std::exchange(differences_, Differences(values));
    emit edited({before, differences_});
    emit stateChanged();
    emit changed();
}

void Comparison::edit(const Differences& differences) {
    if (differences != differences_) {
        emit edited({differences_, differences});
        take(differences);
    }
}

void Comparison::take(const Differences& differences) {
    differences_ = differences;
    followFirst();
    emit changed();
}

void Comparison::setOverlaid(bool overlaid) {
    isOverlaid_ = overlaid;
    emit stateChanged();
}

void Comparison::setPairing(Pairing pairing) {
    pairing_ = pairing;
    emit stateChanged();
    emit pairingChanged();
}

std::array<QString, 2> labelsOf(const Experiment& first, const Experiment& second) {
    std::vector<const ParameterSpec*> specs = physicalDifferences(first, second);
    std::erase_if(specs, [&](const ParameterSpec* spec) {
        return !hasEffect(*spec, first.parameters()) && !hasEffect(*spec, second.parameters());
    });
    if (specs.empty()) {
        return {Comparison::tr("First run"), Comparison::tr("Second run")};
    }
    const auto labelOf = [&](const Experiment& experiment) {
        constexpr std::size_t mostNamed = 2;
        QStringList parts;
        for (const ParameterSpec* spec : std::span(specs).first(std::min(specs.size(), mostNamed))) {
            const Value& value = experiment.parameters().value(spec->key);
            parts << (spec->kind == ParameterKind::Choice ? valueWords(*spec, value) : settingWords(*spec, value));
        }
        return parts.join(", ");
    };
    return {labelOf(first), labelOf(second)};
}

} // namespace chaophone::ui
