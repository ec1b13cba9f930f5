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

} // namespace chaophone
