// Compiled once for each instruction set; see hwy/foreach_target.h.
#if defined(CHAOPHONE_INTERPRETER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHAOPHONE_INTERPRETER_INL_H
#undef CHAOPHONE_INTERPRETER_INL_H
#else
#define CHAOPHONE_INTERPRETER_INL_H
#endif

#include "libphysics/equations/graph/Machine.h"
#include "libphysics/pendulum/Swing-inl.h"

HWY_BEFORE_NAMESPACE();
namespace chaophone::HWY_NAMESPACE {

/// The polynomial serves until an angle has few digits left after the point.
template <equations::Op op, class Vector>
HWY_INLINE Vector circularFunction(Vector angle) {
    const hn::DFromV<Vector> tag;
    const Swing<Vector> swing = swingOf(angle);
    const Vector result = op == equations::Op::Sin ? swing.sine : swing.cosine;
    const auto isHuge = hn::Gt(hn::Abs(angle), hn::Set(tag, 1e12));
    if (HWY_LIKELY(hn::AllFalse(tag, isHuge))) {
        return result;
    }
    std::array<double, hn::MaxLanes(tag)> numbers{};
    hn::StoreU(angle, tag, numbers.data());
    for (double& number : numbers) {
        number = equations::resultOf(op, number);
    }
    return hn::IfThenElse(isHuge, hn::LoadU(tag, numbers.data()), result);
}

template <equations::Op op, class Vector>
HWY_INLINE Vector vectorResult(Vector a, Vector b, Vector c) {
    using equations::Op;
    switch (op) {
    case Op::Negate:
        return hn::Neg(a);
    case Op::Add:
        return a + b;
    case Op::Subtract:
        return a - b;
    case Op::Multiply:
        return a * b;
    case Op::Divide:
        return a / b;
    case Op::Sqrt:
        return hn::Sqrt(a);
    case Op::Sin:
    case Op::Cos:
        return circularFunction<op>(a);
    case Op::If:
        return hn::IfThenElse(a == constant(a, 1), b, hn::IfThenElse(a == constant(a, 0), c, c + a * (b - c)));
    case Op::Guard:
        return hn::IfThenZeroElse(a == constant(a, 0), a * b);
    case Op::ProductPlus:
        return a * b + c;
    case Op::ProductMinus:
        return a * b - c;
    case Op::MinusProduct:
        return c - a * b;
    case Op::DifferenceTimes:
        return (a - b) * c;
    default:
        return a;
    }
}

template <equations::Op op, std::size_t lanes>
HWY_INLINE void inVectors(const equations::Instruction& instruction, double* registers) {
    constexpr hn::CappedTag<double, lanes> tag;
    const double* a = registers + instruction.a * lanes;
    const double* b = registers + instruction.b * lanes;
    const double* c = registers + instruction.c * lanes;
    double* to = registers + instruction.to * lanes;
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < lanes; i += hn::MaxLanes(tag)) {
        hn::Store(vectorResult<op>(hn::Load(tag, a + i), hn::Load(tag, b + i), hn::Load(tag, c + i)), tag, to + i);
    }
}

template <std::size_t lanes>
HWY_INLINE void laneByLane(const equations::Instruction& instruction, double* registers) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        double* own = registers + lane;
        own[instruction.to * lanes] =
            equations::resultOf(instruction.op, own[instruction.a * lanes], own[instruction.b * lanes]);
    }
}

template <std::size_t lanes>
HWY_NOINLINE void interpret(std::span<const equations::Instruction> code, double* registers) {
    using equations::Op;
    for (const equations::Instruction& instruction : code) {
        switch (instruction.op) {
        case Op::Copy:
            inVectors<Op::Copy, lanes>(instruction, registers);
            break;
        case Op::Negate:
            inVectors<Op::Negate, lanes>(instruction, registers);
            break;
        case Op::Add:
            inVectors<Op::Add, lanes>(instruction, registers);
            break;
        case Op::Subtract:
            inVectors<Op::Subtract, lanes>(instruction, registers);
            break;
        case Op::Multiply:
            inVectors<Op::Multiply, lanes>(instruction, registers);
            break;
        case Op::Divide:
            inVectors<Op::Divide, lanes>(instruction, registers);
            break;
        case Op::Sqrt:
            inVectors<Op::Sqrt, lanes>(instruction, registers);
            break;
        case Op::Sin:
            inVectors<Op::Sin, lanes>(instruction, registers);
            break;
        case Op::Cos:
            inVectors<Op::Cos, lanes>(instruction, registers);
            break;
        case Op::If:
            inVectors<Op::If, lanes>(instruction, registers);
            break;
        case Op::Guard:
            inVectors<Op::Guard, lanes>(instruction, registers);
            break;
        case Op::ProductPlus:
            inVectors<Op::ProductPlus, lanes>(instruction, registers);
            break;
        case Op::ProductMinus:
            inVectors<Op::ProductMinus, lanes>(instruction, registers);
            break;
        case Op::MinusProduct:
            inVectors<Op::MinusProduct, lanes>(instruction, registers);
            break;
        case Op::DifferenceTimes:
            inVectors<Op::DifferenceTimes, lanes>(instruction, registers);
            break;
        default:
            laneByLane<lanes>(instruction, registers);
        }
    }
}

} // namespace chaophone::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
