#include "app/cli/ProgressMeter.h"

#include <QString>

#include <algorithm>
#include <cmath>

namespace chaophone::cli {
namespace {

using namespace std::chrono_literals;

QString roughTime(double seconds) {
    for (const auto& [length, unit] : {std::pair{86400.0, " days"}, {3600.0, " h"}, {60.0, " min"}}) {
        if (seconds >= 2 * length) {
            return QString::number(std::round(seconds / length)) + unit;
        }
    }
    return QString::number(std::ceil(seconds)) + " s";
}

} // namespace

ProgressMeter::ProgressMeter(Clock::time_point start) : next_(start + 400ms) {}

std::string ProgressMeter::textAt(double fraction, Clock::time_point now) {
    if (now < next_) {
        return {};
    }
    next_ = now + 150ms;
    first_ = first_.value_or(std::pair(now, fraction));
    const double gained = fraction - first_->second;
    const double perSecond = gained > 0 ? gained / std::chrono::duration<double>(now - first_->first).count() : 0;
    // Enough decimals for the last to change every second.
    const double decimals = perSecond > 0 ? std::clamp(std::ceil(-std::log10(100 * perSecond)), 0.0, 5.0) : 0;
    const double scale = std::pow(10, decimals);
    const QString percent =
        QString::number(std::floor(100 * fraction * scale) / scale, 'f', static_cast<int>(decimals));
    return (percent + " %" + (perSecond > 0 ? ", " + roughTime((1 - fraction) / perSecond) + " left" : ""))
        .toStdString();
}

} // namespace chaophone::cli
