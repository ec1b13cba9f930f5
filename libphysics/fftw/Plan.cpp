#include "libphysics/fftw/Plan.h"

#include <fftw3.h>

#include <mutex>

namespace chaophone::fftw {

Plan makePlan(const std::function<fftw_plan_s*()>& make) {
    static std::mutex planner;
    const std::scoped_lock lock(planner);
    return {make(), [](fftw_plan_s* plan) {
                const std::scoped_lock again(planner);
                fftw_destroy_plan(plan);
            }};
}

} // namespace chaophone::fftw
