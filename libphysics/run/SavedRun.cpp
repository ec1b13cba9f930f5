#include "libphysics/run/SavedRun.h"

#include "libphysics/text/NumberFormat.h"

namespace chaophone {

double Origin::after(double seconds) const {
    return time() == 0 || seconds == 0 ? time() + seconds : std::max(roundToDigits(time() + seconds, 15), time());
}

std::optional<double> ghostStart(std::span<const LoggedAction> actions) {
    std::optional<double> ghost;
    for (const LoggedAction& logged : actions) {
        if (std::holds_alternative<StartGhost>(logged.action)) {
            ghost = logged.time;
        } else if (std::holds_alternative<StopGhost>(logged.action)) {
            ghost.reset();
        }
    }
    return ghost;
}

Parameters parametersAfter(const Experiment& struck, std::span<const LoggedAction> actions) {
    std::vector<std::pair<std::string, Value>> changes;
    for (const LoggedAction& logged : actions) {
        if (const auto* change = std::get_if<SetParameter>(&logged.action)) {
            changes.emplace_back(change->key, change->value);
        }
    }
    Parameters values = struck.parameters();
    values.setAll(std::move(changes));
    return values;
}

std::vector<SetParameter> liveChanges(const Experiment& wanted, const Parameters& present) {
    std::vector<SetParameter> changes;
    for (const ParameterSpec& spec : wanted.descriptor().parameters) {
        if (spec.isLive && wanted.parameters().value(spec.key) != present.value(spec.key)) {
            changes.push_back({spec.key, wanted.parameters().number(spec.key)});
        }
    }
    return changes;
}

} // namespace chaophone
