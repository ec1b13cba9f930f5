#include "libphysics/fountain/FountainKernel.h"

#include "libphysics/fountain/Joints.h"

#include <array>
#include <cmath>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "libphysics/fountain/FountainKernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chaophone::fountain::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<double, Links::first>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
constexpr Tag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);

/// Keeps a direction finite where a distance is zero.
constexpr double leastSquare = 1e-200;

HWY_INLINE Vector splat(double value) {
    return hn::Set(tag, value);
}

HWY_INLINE double sumOf(Vector values) {
    return hn::GetLane(hn::SumOfLanes(tag, values));
}

/// Two coordinates of as many beads as there are lanes.
struct Pair {
    Vector x;
    Vector y;
};

HWY_INLINE Pair loadPair(const double* x, const double* y, std::size_t at) {
    return {hn::LoadU(tag, x + at), hn::LoadU(tag, y + at)};
}

HWY_INLINE Pair operator-(Pair a, Pair b) {
    return {a.x - b.x, a.y - b.y};
}

HWY_INLINE Vector dot(Pair a, Pair b) {
    return hn::MulAdd(a.x, b.x, a.y * b.y);
}

/// One step. The classic model is `plain`: with no dampers, slack or bend limit, its loops shed half their work.
template <bool plain>
class Step {
public:
    HWY_INLINE Step(const Fountain& f, Beads& beads, Links& links, double weight)
        : f_(f),
          free_(beads.free),
          gain_(weight * f.step * f.step / f.mass),
          linkDrag_(f.linkDrag / f.step),
          x_(beads.x.data()),
          y_(beads.y.data()),
          oldX_(beads.oldX.data()),
          oldY_(beads.oldY.data()),
          forceX_(&links.forceX[Links::first]),
          forceY_(&links.forceY[Links::first]),
          damping_(&links.damping[Links::first]),
          unitX_(&links.unitX[Links::first]),
          unitY_(&links.unitY[Links::first]) {}

    HWY_INLINE void pullLinks() {
        const Vector stiffness = splat(f_.linkStiffness);
        const Vector restForce = splat(f_.linkStiffness * f_.linkLength);
        // Roots and divisions take long. Each is begun a turn ahead, and meanwhile the beads some way behind can move.
        Vector length = lengthOf(0);
        Vector nextLength = lengthOf(lanes);
        Vector quotient = (plain ? restForce : splat(1)) / length;
        for (std::size_t link = 0; link + 1 < free_; link += lanes) {
            if constexpr (plain) {
                storeForce(link, spanOf(link), stiffness - quotient);
            } else {
                pullWithDampers(link, hn::MulSub(stiffness, length, restForce), quotient);
            }
            length = std::exchange(nextLength, lengthOf(link + 2 * lanes));
            quotient = (plain ? restForce : splat(1)) / length;
            if (plain && link >= lag) {
                moveVector<true>(moved_, hn::FirstN(tag, lanes));
                moved_ += lanes;
            }
        }
        // The last vector ran past the last link.
        for (double* values : {forceX_, forceY_, damping_}) {
            hn::StoreU(splat(0), tag, values + free_ - 1);
        }
    }

    HWY_INLINE double bendJoints(Beads& beads, Links& links) {
        const Vector limitCosine = splat(std::cos(f_.bendLimit));
        double lost = 0;
        for (std::size_t joint = 1; joint + 1 < free_; joint += lanes) {
            const Mask beyond = dot(loadPair(unitX_, unitY_, joint - 1), loadPair(unitX_, unitY_, joint)) < limitCosine;
            const Vector state = hn::LoadU(tag, &beads.latches[joint]);
            const Mask landing = hn::And(hn::LoadU(tag, y_ + joint - 1) <= splat(0), state < splat(latch::off));
            const Mask acts = state == hn::IfThenElse(beyond, splat(latch::on), splat(latch::waiting));
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(tag, hn::And(hn::Or(landing, acts), hn::FirstN(tag, free_ - 1 - joint)), bits.data());
            for (unsigned left = bits[0]; left != 0; left &= left - 1) {
                lost += bendJoint(f_, beads, links, joint + hwy::Num0BitsBelowLS1Bit_Nonzero32(left));
            }
        }
        return lost;
    }

    /// Writes the new positions over the old ones.
    HWY_INLINE Tally moveBeads() {
        std::size_t bead = moved_;
        for (; bead + lanes <= free_; bead += lanes) {
            moveVector<true>(bead, hn::FirstN(tag, lanes));
        }
        if (bead < free_) {
            moveVector<false>(bead, hn::FirstN(tag, free_ - bead));
        }
        const double floorScale = f_.mass / (f_.step * f_.step);
        return {.beakerForce = sumOf(beakerForce_),
                .wallForce = sumOf(wallForce_),
                .floorForce = floorScale * sumOf(lift_),
                .dissipated = (floorScale * sumOf(floorWork_) - sumOf(damperWork_)) / 2,
                .landed = landed_};
    }

private:
    static constexpr std::size_t lag = 8 * lanes;

    [[nodiscard]] HWY_INLINE Pair spanOf(std::size_t link) const {
        return loadPair(x_, y_, link + 1) - loadPair(x_, y_, link);
    }

    [[nodiscard]] HWY_INLINE Vector lengthOf(std::size_t link) const {
        const Pair span = spanOf(std::min(link, free_));
        return hn::Sqrt(hn::Max(dot(span, span), splat(leastSquare)));
    }

    HWY_INLINE void pullWithDampers(std::size_t link, Vector elastic, Vector inverseLength) {
        const Pair span = spanOf(link);
        const Pair unit{span.x * inverseLength, span.y * inverseLength};
        const Pair oldSpan = loadPair(oldX_, oldY_, link + 1) - loadPair(oldX_, oldY_, link);
        Vector tension = hn::MulAdd(splat(linkDrag_), dot(span - oldSpan, unit), elastic);
        if (f_.feeder) {
            tension = hn::IfThenElseZero(elastic > splat(0), hn::Max(tension, splat(0)));
            elastic = hn::Max(elastic, splat(0));
        }
        storeForce(link, unit, tension);
        hn::Store(tension - elastic, tag, damping_ + link);
        hn::Store(unit.x, tag, unitX_ + link);
        hn::Store(unit.y, tag, unitY_ + link);
    }

    HWY_INLINE void storeForce(std::size_t link, Pair direction, Vector size) {
        hn::Store(direction.x * size, tag, forceX_ + link);
        hn::Store(direction.y * size, tag, forceY_ + link);
    }

    /// Adds the beaker's push to `force`, and the part of it that is not elastic to `damping`.
    template <bool whole>
    HWY_INLINE void pushOutOfBeaker(Pair at, Pair moved, Mask valid, Pair& force, Pair& damping) {
        const Vector beyondWall = hn::Abs(at.x) - splat(f_.wallX());
        const Pair fromBase{hn::Max(beyondWall, splat(0)), at.y - splat(f_.baseY())};
        const Pair fromWall{beyondWall, at.y - hn::Min(hn::Max(at.y, splat(f_.baseY())), splat(f_.topY()))};
        const Vector toBase = dot(fromBase, fromBase);
        const Vector toWall = dot(fromWall, fromWall);
        const Vector nearest = hn::Min(toBase, toWall);
        Mask touches = nearest < splat(f_.radius() * f_.radius());
        if constexpr (!whole) {
            touches = hn::And(touches, valid);
        }
        if (hn::AllFalse(tag, touches)) {
            return;
        }
        const Mask onWall = toWall < toBase;
        const Vector distance = hn::Sqrt(hn::Max(nearest, splat(leastSquare)));
        const Vector inverse = splat(1) / distance;
        const Pair outward{hn::IfThenElse(onWall, fromWall.x, fromBase.x) * hn::CopySignToAbs(inverse, at.x),
                           hn::IfThenElse(onWall, fromWall.y, fromBase.y) * inverse};
        const Vector elastic = hn::IfThenElseZero(touches, splat(f_.beakerStiffness) * (splat(f_.radius()) - distance));
        Vector push = elastic;
        if constexpr (!plain) {
            push = hn::NegMulAdd(splat(f_.beakerDrag / f_.step), dot(moved, outward), elastic);
            push = hn::IfThenElseZero(touches, hn::Max(push, splat(0)));
            damping = {hn::MulAdd(push - elastic, outward.x, damping.x),
                       hn::MulAdd(push - elastic, outward.y, damping.y)};
        }
        const Vector upward = push * outward.y;
        force = {hn::MulAdd(push, outward.x, force.x), force.y + upward};
        beakerForce_ = beakerForce_ + upward;
        wallForce_ = wallForce_ + hn::IfThenElseZero(onWall, upward);
    }

    [[nodiscard]] HWY_INLINE Pair linkDamping(std::ptrdiff_t link) const {
        const Vector size = hn::LoadU(tag, damping_ + link);
        return {size * hn::LoadU(tag, unitX_ + link), size * hn::LoadU(tag, unitY_ + link)};
    }

    template <bool whole>
    HWY_INLINE void moveVector(std::size_t bead, Mask valid) {
        const Pair at = loadPair(x_, y_, bead);
        const Pair old = loadPair(oldX_, oldY_, bead);
        const Pair moved = at - old;
        Pair force = loadPair(forceX_, forceY_, bead) - loadPair(forceX_ - 1, forceY_ - 1, bead);
        Pair damping{splat(0), splat(0)};
        if constexpr (!plain) {
            damping =
                linkDamping(static_cast<std::ptrdiff_t>(bead)) - linkDamping(static_cast<std::ptrdiff_t>(bead) - 1);
        }
        pushOutOfBeaker<whole>(at, moved, valid, force, damping);

        Pair next{hn::MulAdd(force.x, splat(gain_), at.x + moved.x),
                  hn::MulAdd(force.y - splat(f_.mass * f_.gravity), splat(gain_), at.y + moved.y)};
        Mask lands = hn::Min(next.y, at.y) <= splat(0);
        if constexpr (!whole) {
            lands = hn::And(lands, valid);
            next = {hn::IfThenElse(valid, next.x, old.x), hn::IfThenElse(valid, next.y, old.y)};
        }
        if (!hn::AllFalse(tag, lands)) {
            const Vector lift = hn::IfThenElseZero(lands, hn::Neg(next.y));
            lift_ = lift_ + lift;
            floorWork_ = hn::MulAdd(lift, old.y, floorWork_);
            landed_ += hn::CountTrue(tag, lands);
            next.y = hn::IfThenZeroElse(lands, next.y);
        }
        if constexpr (!plain) {
            damperWork_ = damperWork_ + dot(damping, next - old);
        }
        hn::Store(next.x, tag, oldX_ + bead);
        hn::Store(next.y, tag, oldY_ + bead);
    }

    // Copies and bare pointers, so that no store makes the compiler load them again.
    Fountain f_;
    std::size_t free_;
    double gain_;
    double linkDrag_; ///< Per metre of a step's move.
    const double* x_;
    const double* y_;
    double* oldX_;
    double* oldY_;
    double* forceX_;
    double* forceY_;
    double* damping_;
    double* unitX_;
    double* unitY_;

    Vector beakerForce_ = splat(0);
    Vector wallForce_ = splat(0);
    Vector lift_ = splat(0); ///< How far the floor has raised beads that would have sunk.
    Vector floorWork_ = splat(0);
    Vector damperWork_ = splat(0);
    std::size_t landed_ = 0;
    std::size_t moved_ = 0;
};

template <bool plain>
HWY_NOINLINE Tally takeStep(const Fountain& f, Beads& beads, Links& links, double weight) {
    Step<plain> step(f, beads, links, weight);
    step.pullLinks();
    const double lost = !plain && f.bendLimit > 0 ? step.bendJoints(beads, links) : 0;
    Tally tally = step.moveBeads();
    tally.dissipated += lost;
    beads.x.swap(beads.oldX);
    beads.y.swap(beads.oldY);
    return tally;
}

Tally stepFountain(const Fountain& f, Beads& beads, Links& links, double weight) {
    const bool plain = f.linkDrag == 0 && f.beakerDrag == 0 && f.bendLimit == 0 && !f.feeder;
    return plain ? takeStep<true>(f, beads, links, weight) : takeStep<false>(f, beads, links, weight);
}

} // namespace

FountainKernel fountainKernel() {
    return stepFountain;
}

} // namespace chaophone::fountain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chaophone::fountain {

HWY_EXPORT(fountainKernel);

FountainKernel chooseFountainKernel() {
    return HWY_DYNAMIC_DISPATCH(fountainKernel)();
}

Links::Links(std::size_t beads)
    : forceX(first + beads + padding), forceY(forceX), damping(forceX), unitX(forceX), unitY(forceX) {}

} // namespace chaophone::fountain
#endif
