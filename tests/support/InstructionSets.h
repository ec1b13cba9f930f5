#pragma once

#include <gtest/gtest.h>
#include <hwy/highway.h>

namespace chaophone::test {

/// Runs `check` with the kernels of each instruction set that was compiled and that this machine has.
template <class Check>
void onEveryInstructionSet(Check check) {
    for (std::int64_t left = HWY_SUPPORTED_TARGETS & HWY_TARGETS; left != 0; left &= left - 1) {
        const std::int64_t target = left & -left;
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace chaophone::test
