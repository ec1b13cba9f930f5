#include "libphysics/fountain/Energies.h"

#include <algorithm>
#include <cmath>

namespace chaophone::fountain {
namespace {

double square(double value) {
    return value * value;
}

Point before(const Beads& beads, std::size_t bead) {
    return {beads.oldX[bead], beads.oldY[bead]};
}

double beadPotential(const Fountain& f, Point at) {
    const double beyondWall = std::abs(at.x) - f.wallX();
    const double toBase = square(std::max(beyondWall, 0.0)) + square(at.y - f.baseY());
    const double toWall = square(beyondWall) + square(at.y - std::clamp(at.y, f.baseY(), f.topY()));
    const double nearest = std::min(toBase, toWall);
    const double dent = nearest < square(f.radius()) ? f.radius() - std::sqrt(nearest) : 0;
    return f.mass * f.gravity * at.y + f.beakerStiffness * square(dent) / 2;
}

double bendPotential(const Fountain& f, Point a, Point b, Point c) {
    const Point in{b.x - a.x, b.y - a.y};
    const Point out{c.x - b.x, c.y - b.y};
    const double turn = std::atan2(std::abs(in.x * out.y - in.y * out.x), in.x * out.x + in.y * out.y);
    return f.bendStiffness * square(std::max(turn - f.bendLimit, 0.0)) / 2;
}

} // namespace

double elasticTension(const Fountain& f, Point from, Point to) {
    const double stretch = std::sqrt(square(to.x - from.x) + square(to.y - from.y)) - f.linkLength;
    return f.linkStiffness * (f.feeder ? std::max(stretch, 0.0) : stretch);
}

double beadEnergy(const Fountain& f, const Beads& beads, std::size_t bead) {
    const Point now = beads.at(bead);
    const Point then = before(beads, bead);
    const double kinetic = f.mass / (2 * square(f.step)) * (square(now.x - then.x) + square(now.y - then.y));
    return kinetic + (beadPotential(f, now) + beadPotential(f, then)) / 2;
}

double linkEnergy(const Fountain& f, const Beads& beads, std::size_t link) {
    return (square(elasticTension(f, beads.at(link), beads.at(link + 1))) +
            square(elasticTension(f, before(beads, link), before(beads, link + 1)))) *
           (0.25 / f.linkStiffness);
}

double jointEnergy(const Fountain& f, const Beads& beads, std::size_t joint) {
    if (beads.latches[joint] != latch::on) {
        return 0;
    }
    return (bendPotential(f, beads.at(joint - 1), beads.at(joint), beads.at(joint + 1)) +
            bendPotential(f, before(beads, joint - 1), before(beads, joint), before(beads, joint + 1))) /
           2;
}

[[gnu::flatten]] double totalEnergy(const Fountain& f, const Beads& beads) {
    double energy = static_cast<double>(beads.count - beads.free) * f.mass * f.gravity * f.drop;
    for (std::size_t i = 0; i < beads.free; ++i) {
        energy += beadEnergy(f, beads, i) + (i > 0 ? linkEnergy(f, beads, i - 1) + jointEnergy(f, beads, i) : 0);
    }
    return energy;
}

} // namespace chaophone::fountain
