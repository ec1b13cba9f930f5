#include "libphysics/run/GhostFan.h"

#include "libphysics/system/Channels.h"
#include <algorithm>
#include <cmath>
#include <variant>

namespace chaophone {
namespace {

constexpr double stepsInApproach = 4000;
constexpr std::size_t mostPointsDrawn = 20'000;

bool isOfGhost(const Shape& shape) {
    return std::visit(
        [](const auto& one) {
            if constexpr (requires { one.paint; }) {
                return one.paint.ink == Ink::Ghost;
            } else {
                return false;
            }
        },
        shape);
}

FanMember ghostIn(Pane& pane, double place) {
    FanMember member{place};
    for (Shape& shape : pane.shapes) {
        if (auto* line = std::get_if<Polyline>(&shape); line != nullptr && line->paint.ink == Ink::Ghost) {
            // Several lines are parted by a point that is none.
            member.line.insert(member.line.end(), member.line.empty() ? 0 : 1, {noValue, noValue});
            member.line.insert(member.line.end(), line->points.begin(), line->points.end());
        } else if (const auto* disc = std::get_if<Disc>(&shape); disc != nullptr && disc->paint.ink == Ink::Ghost) {
            member.dots.push_back(disc->centre);
        }
    }
    return member;
}

/// Two rows, which give a picture the scale that all the rows would.
std::vector<double> extremesOf(std::span<const double> rows, std::size_t width) {
    std::vector<double> extremes(rows.empty() ? 0 : 2 * width, noValue);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        extremes[i % width] = std::fmin(extremes[i % width], rows[i]);
        extremes[width + i % width] = std::fmax(extremes[width + i % width], rows[i]);
    }
    return extremes;
}

} // namespace

std::unique_ptr<GhostFan> GhostFan::of(const Experiment& struck, std::span<const LoggedAction> log, std::size_t count,
                                       const std::stop_token& stop) {
    const std::optional<double> start = ghostStart(log);
    if (!start || count < 2) {
        return nullptr;
    }
    std::vector<LoggedAction> actions(log.begin(), log.end());
    std::erase_if(actions,
                  [](const LoggedAction& logged) { return std::holds_alternative<StartTangent>(logged.action); });
    const auto own = std::ranges::find_if(
                         actions.rbegin(), actions.rend(),
                         [](const LoggedAction& logged) { return std::holds_alternative<StartGhost>(logged.action); })
                         .base() -
                     1;
    const auto place = static_cast<std::size_t>(own - actions.begin());
    const double offset = std::get<StartGhost>(own->action).offset;

    // What lies before is the same for all, and is computed once.
    SavedRun common = Runner(SavedRun{struck, *start, *start, {actions.begin(), own}}, stop).saved();
    common.log = actions;

    auto fan = std::make_unique<GhostFan>();
    fan->start_ = fan->time_ = *start;
    fan->separation_ = channelsOf(struck, &Roles::separation);
    fan->members_.reserve(count);
    for (std::size_t i = 1; i <= count; ++i) {
        common.log[place].action = StartGhost{offset * (static_cast<double>(i) / static_cast<double>(count))};
        fan->members_.emplace_back(common, stop);
    }
    return fan;
}

bool GhostFan::approach(double time) {
    time = std::max(time, start_);
    const double stride =
        std::max(stepsInApproach / static_cast<double>(size()), 1.0) * members_.back().simulation().stepSize();
    const double next = std::min(time, (time < time_ ? start_ : time_) + stride);
    if (next != time_) {
        for (Runner& member : members_) {
            member.goTo(next);
        }
    }
    time_ = next;
    return time_ == time;
}

void GhostFan::apply(const RunAction& action) {
    for (Runner& member : members_) {
        member.apply(action);
    }
}

GhostFan::Spread GhostFan::spread() {
    std::vector<double> distances;
    distances.reserve(size());
    for (Runner& member : members_) {
        member.record({&time_, 1}, separation_, distances);
    }
    std::erase_if(distances, [](double distance) { return std::isnan(distance); });
    if (distances.empty()) {
        return {};
    }
    std::ranges::sort(distances);
    return {(distances[(distances.size() - 1) / 2] + distances[distances.size() / 2]) / 2, distances.front(),
            distances.back()};
}

void GhostFan::drawInto(Scene& scene, const Look& look) {
    std::size_t points = 0;
    for (Pane& pane : scene.panes) {
        const FanMember one = ghostIn(pane, 1);
        points += one.line.size() + one.dots.size();
        std::erase_if(pane.shapes, isOfGhost);
    }
    const std::size_t stride = 1 + points * size() / mostPointsDrawn;
    const Experiment& experiment = members_.front().experiment();
    const std::vector<double> past =
        extremesOf(look.past, channelsOf(experiment, experiment.descriptor().traced).size());
    const Look plain{.parameters = look.parameters, .past = past, .turn = look.turn};
    for (std::size_t i = (size() - 1) % stride; i < size(); i += stride) {
        Scene own = members_[i].draw(plain);
        for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
            scene.panes[pane].fan.push_back(
                ghostIn(own.panes[pane], static_cast<double>(i) / static_cast<double>(size() - 1)));
        }
    }
}

} // namespace chaophone
