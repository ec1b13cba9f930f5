#include "libphysics/system/System.h"

namespace chaophone {

std::vector<Point> System::modePicture(const Parameters& /*parameters*/, std::span<const double> shape) const {
    std::vector<Point> points{{0, 0}};
    for (const double part : shape) {
        points.push_back({points.back().x + 1, part});
    }
    points.push_back({points.back().x + 1, 0});
    return points;
}

std::optional<double> System::fundamental(const Parameters& parameters) const {
    const std::vector<double> frequencies = modeFrequencies(parameters);
    return frequencies.empty() ? std::nullopt : std::optional(frequencies.front());
}

} // namespace chaophone
