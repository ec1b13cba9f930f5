#include "libphysics/equations/motion/StepKernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "libphysics/equations/motion/StepKernel.cpp"
#include <hwy/foreach_target.h>

#include "libphysics/equations/graph/Interpreter-inl.h"

HWY_BEFORE_NAMESPACE();
namespace chaophone::HWY_NAMESPACE {
namespace {

/// The sums of a step. For one run the vectors go across its values, and otherwise across the runs; each number meets
/// the same operations either way.
template <std::size_t lanes>
class DormandPrinceStep {
public:
    using Table = equations::StepTable;

    HWY_INLINE DormandPrinceStep(equations::Machine& machine, Table& table)
        : code_(machine.program().body),
          registers_(machine.preparedRegisters()),
          rates_(registers_ + machine.program().firstResult * lanes),
          table_(table),
          numbers_(table.numbers.data()),
          width_(table.width) {}

    HWY_INLINE void attempt(std::span<const double> caps) {
        for (std::size_t i = 0; i < width_; i += stride) {
            hn::Store(load(Table::Start, i), tag, registers_ + i);
        }
        takeStages<1, dop853::result + 1>();
        for (std::size_t i = 0; i < width_; i += stride) {
            store(hn::Load(tag, registers_ + i), Table::End, i);
            store(sumOf<dop853::result>(dop853::fifthOrderError, i) * stepAt(i), Table::FifthOrderError, i);
            store(sumOf<dop853::result>(dop853::thirdOrderError, i) * stepAt(i), Table::ThirdOrderError, i);
        }
        for (std::size_t lane = 0; lane < lanes; lane += hn::MaxLanes(laneTag)) {
            judge(lane, caps);
        }
    }

    HWY_INLINE void addDenseOutput() {
        for (std::size_t i = 0; i < width_; i += stride) {
            hn::Store(load(Table::End, i), tag, registers_ + i);
        }
        takeStages<dop853::result + 1, dop853::stages>();
        interpret<lanes>(code_, registers_);
        for (std::size_t i = 0; i < width_; i += stride) {
            store(hn::Load(tag, rates_ + i), dop853::stages - 1, i);
            const Vector change = sumOf<dop853::result>(dop853::stageWeights[dop853::result], i) * stepAt(i);
            const Vector opening = load(0, i) * stepAt(i) - change;
            store(change, Table::Dense, i);
            store(opening, Table::Dense + 1, i);
            store(change - load(dop853::result, i) * stepAt(i) - opening, Table::Dense + 2, i);
            for (std::size_t high = 0; high < dop853::denseWeights.size(); ++high) {
                store(sumOf<dop853::stages>(dop853::denseWeights[high], i) * stepAt(i), Table::Dense + 3 + high, i);
            }
        }
    }

private:
    static constexpr hn::CappedTag<double, lanes == 1 ? equations::Program::block : lanes> tag{};
    static constexpr hn::CappedTag<double, lanes> laneTag{};
    static constexpr std::size_t stride = hn::MaxLanes(tag);
    using Vector = hn::Vec<decltype(tag)>;
    using Lanes = hn::Vec<decltype(laneTag)>;

    [[nodiscard]] HWY_INLINE Vector load(std::size_t row, std::size_t i) const {
        return hn::Load(tag, numbers_ + row * width_ + i);
    }
    HWY_INLINE void store(Vector value, std::size_t row, std::size_t i) const {
        hn::Store(value, tag, numbers_ + row * width_ + i);
    }
    [[nodiscard]] HWY_INLINE Vector stepAt(std::size_t i) const {
        return lanes == 1 ? hn::Set(tag, table_.steps[0]) : hn::LoadU(tag, &table_.steps[i % lanes]);
    }

    template <std::size_t count>
    [[nodiscard]] HWY_INLINE Vector sumOf(const dop853::Weights& weights, std::size_t i) const {
        Vector sum = hn::Zero(tag);
        HWY_UNROLL(16)
        for (std::size_t stage = 0; stage < count; ++stage) {
            if (weights[stage] != 0) {
                sum = mulAdd(load(stage, i), hn::Set(tag, weights[stage]), sum);
            }
        }
        return sum;
    }

    /// Each takes the rates at the point in the registers, and leaves the next point there. The newest rates come last
    /// in the sum, as all else can be done while they are computed.
    template <std::size_t stage, std::size_t end>
    HWY_INLINE void takeStages() {
        if constexpr (stage < end) {
            constexpr const dop853::Weights& weights = dop853::stageWeights[stage];
            interpret<lanes>(code_, registers_);
            for (std::size_t i = 0; i < width_; i += stride) {
                const Vector newest = hn::Load(tag, rates_ + i);
                store(newest, stage - 1, i);
                const Vector sum = mulAdd(newest, hn::Set(tag, weights[stage - 1]), sumOf<stage - 1>(weights, i));
                hn::Store(mulAdd(sum, stepAt(i), load(Table::Start, i)), tag, registers_ + i);
            }
            takeStages<stage + 1, end>();
        }
    }

    [[nodiscard]] HWY_INLINE Lanes at(std::size_t row, std::size_t value, std::size_t lane) const {
        return hn::Load(laneTag, numbers_ + row * width_ + value * lanes + lane);
    }

    /// From the sums of the squares of both estimates, as in DOP853.
    static HWY_INLINE Lanes combined(Lanes fifth, Lanes third) {
        return fifth / hn::Sqrt(mulAdd(third, constant(third, 0.01), fifth) + constant(third, 1e-300));
    }

    HWY_INLINE void judge(std::size_t lane, std::span<const double> caps) {
        const Lanes zero = hn::Zero(laneTag);
        Lanes fifth = zero;
        Lanes third = zero;
        for (std::size_t i = 0; i < caps.size(); ++i) {
            const Lanes end = at(Table::End, i, lane);
            const Lanes size =
                hn::Min(hn::Max(hn::Abs(at(Table::Start, i, lane)), hn::Abs(end)), constant(end, caps[i]));
            const Lanes weight = constant(end, 1) / (constant(end, 1) + size);
            // Zero times the value spoils the sum if that is not finite.
            fifth = squarePlus(at(Table::FifthOrderError, i, lane) * weight, mulAdd(end, zero, fifth));
            third = squarePlus(at(Table::ThirdOrderError, i, lane) * weight, third);
        }
        const Lanes error = combined(fifth, third);
        hn::StoreU(error, laneTag, &table_.errors[lane]);
        if constexpr (lanes > 1) {
            const Lanes share = error / hn::LoadU(laneTag, &table_.tolerances[lane]);
            hn::StoreU(share, laneTag, &table_.shares[lane]);
            hn::StoreU(constant(zero, equations::stepSafety) / hn::Sqrt(hn::Sqrt(hn::Sqrt(share))), laneTag,
                       &table_.factors[lane]);
        }

        Lanes length = constant(zero, 1e-300);
        fifth = third = zero;
        for (std::size_t i = caps.size(); i + 1 < table_.size; ++i) {
            length = squarePlus(at(Table::End, i, lane), length);
            fifth = squarePlus(at(Table::FifthOrderError, i, lane), fifth);
            third = squarePlus(at(Table::ThirdOrderError, i, lane), third);
        }
        hn::StoreU(length, laneTag, &table_.tangentSquares[lane]);
        hn::StoreU(combined(fifth, third) / hn::Sqrt(length), laneTag, &table_.tangentErrors[lane]);
    }

    std::span<const equations::Instruction> code_;
    double* registers_;
    const double* rates_;
    Table& table_;
    double* numbers_;
    std::size_t width_;
};

template <std::size_t lanes>
void tryDormandPrince(equations::Machine& machine, equations::StepTable& table, std::span<const double> caps) {
    DormandPrinceStep<lanes>(machine, table).attempt(caps);
}

void addDormandPrinceOutput(equations::Machine& machine, equations::StepTable& table) {
    DormandPrinceStep<1>(machine, table).addDenseOutput();
}

} // namespace

equations::StepKernel stepKernelHere() {
    return {tryDormandPrince<1>, tryDormandPrince<equations::wideLanes>, addDormandPrinceOutput};
}

} // namespace chaophone::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chaophone {

HWY_EXPORT(stepKernelHere);

equations::StepKernel equations::chooseStepKernel() {
    return HWY_DYNAMIC_DISPATCH(stepKernelHere)();
}

} // namespace chaophone
#endif
