// For programs written when LaneBatch had this name. Compiled once for each instruction set, like that.
#if defined(CHAOPHONE_CONVOY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHAOPHONE_CONVOY_INL_H
#undef CHAOPHONE_CONVOY_INL_H
#else
#define CHAOPHONE_CONVOY_INL_H
#endif

#include "libphysics/integrators/LaneBatch-inl.h"

namespace chaophone::HWY_NAMESPACE {

template <class Mechanism, bool withTangent>
using Convoy = LaneBatch<Mechanism, withTangent>;

} // namespace chaophone::HWY_NAMESPACE

#endif
