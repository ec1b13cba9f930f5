#pragma once

#include <functional>
#include <memory>

struct fftw_plan_s;

namespace chaophone::fftw {

using Plan = std::unique_ptr<fftw_plan_s, void (*)(fftw_plan_s*)>;

/// FFTW's planner is not thread-safe; only running a plan is. So every plan is made and destroyed under one lock.
/// `make` should ask for FFTW_ESTIMATE, whose plan is the same every time, and so are its bits.
Plan makePlan(const std::function<fftw_plan_s*()>& make);

} // namespace chaophone::fftw
