#include "app/lab/session/ParametersJson.h"

#include "libphysics/text/Spelling.h"
#include <QJsonArray>
#include <algorithm>
#include <set>

namespace chaophone {
namespace {

std::string textOfValue(const ParameterSpec& spec, const JsonPart& part) {
    if (part.value().isArray() && spec.kind == ParameterKind::List && !part.value().toArray().empty()) {
        // One by one, as a decimal comma in an item would part it in two.
        ParameterSpec ofItem = spec;
        ofItem.kind = ParameterKind::Real;
        std::vector<std::string> items;
        for (const JsonPart& item : part.items()) {
            items.push_back(exactText(readValue(ofItem, item.text().toStdString())));
        }
        return joined(items, ";");
    }
    if (!part.value().isString() && !part.value().isDouble()) {
        part.refuse(allowedValues(spec));
    }
    return part.text().toStdString();
}

} // namespace

QJsonValue jsonOfValue(const Value& value) {
    if (const auto* items = std::get_if<std::vector<double>>(&value)) {
        QJsonArray list;
        std::ranges::copy(*items, std::back_inserter(list));
        return list;
    }
    const double* number = std::get_if<double>(&value);
    return number != nullptr ? QJsonValue(*number) : QJsonValue(QString::fromStdString(std::get<std::string>(value)));
}

std::vector<Setting> readSettings(const Descriptor& descriptor, const JsonPart& section) {
    std::vector<Setting> settings;
    std::set<const ParameterSpec*> given;
    for (const QString& key : section.object().keys()) {
        const ParameterSpec& spec = specNamed(descriptor, key.toStdString());
        if (!given.insert(&spec).second) {
            throw InputError(TR("session", "%1 is given twice."), {spec.key});
        }
        settings.push_back({spec.key, textOfValue(spec, section[key])});
    }
    return settings;
}

} // namespace chaophone
