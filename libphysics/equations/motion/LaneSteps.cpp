#include "libphysics/equations/motion/LaneSteps.h"

#include "libphysics/run/JobControl.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace chaophone::equations {

namespace {

/// With fewer, single runs are quicker.
constexpr std::size_t fewestBusyLanes = 4;

class LaneStepper {
public:
    LaneStepper(const Dynamics& dynamics, std::span<const LaneMember> members)
        : dynamics_(dynamics),
          waiting_(members),
          table_(members.front().flow->main.values.size(), wideLanes),
          machine_(dynamics.program(table_.size > dynamics.values() ? Task::RatesWithTangent : Task::Rates), wideLanes),
          end_(table_.size) {}

    /// False once too few are left.
    bool tryOneStep() {
        std::size_t busy = 0;
        for (std::size_t lane = 0; lane < wideLanes; ++lane) {
            busy += coasts_[lane].isAway || fill(lane) ? 1 : 0;
        }
        if (busy < fewestBusyLanes) {
            return false;
        }
        kernel_.tryWideStep(machine_, table_, dynamics_.errorCaps());
        for (std::size_t lane = 0; lane < wideLanes; ++lane) {
            if (lanes_[lane] != nullptr && !coast(lane)) {
                bringHome(lane);
                handOver(lane);
            }
        }
        return true;
    }

    void bringAllHome() {
        for (std::size_t lane = 0; lane < wideLanes; ++lane) {
            bringHome(lane);
        }
    }

private:
    /// What changes of a flow while its lane takes the steps. Its values are the lane's Start.
    struct Coast {
        bool isAllowed = false;
        bool isAway = false; ///< The flow is out of date.
        double time = 0;
        double step = 0;
        double shortened = 0;
        double sinceCheck = 0;
        double longestStep = 0;
        std::int64_t steps = 0;
    };

    /// Takes or shortens the step that was tried, as the flow would, unless anything about it is out of the ordinary.
    /// Handing every trial to its flow would take as long as the trial itself.
    bool coast(std::size_t lane) {
        Coast& coast = coasts_[lane];
        const double length = table_.steps[lane];
        const double factor = std::clamp(table_.factors[lane], stepFactors.min, stepFactors.max);
        if (!coast.isAllowed || !std::isfinite(table_.shares[lane]) || length < 1e-11 * ends_[lane] + 1e-100) {
            return false;
        }
        if (table_.shares[lane] > 1) {
            coast.shortened = length * factor;
        } else {
            const double next =
                std::min(length * (coast.shortened > 0 ? std::min(factor, 1.0) : factor), coast.longestStep);
            const bool suitsTangent = table_.size == dynamics_.values() ||
                                      (table_.tangentErrors[lane] < 0.999 * tangentLeeway * table_.tolerances[lane] &&
                                       Range{0x1p-78, 0x1p72}.holds(table_.tangentSquares[lane]));
            if (!suitsTangent || ends_[lane] >= lanes_[lane]->end || coast.sinceCheck + 1 >= stepsBetweenChecks ||
                next > suspectLeap * length) {
                return false;
            }
            double* start = table_.row(StepTable::Start) + lane;
            const double* end = table_.row(StepTable::End) + lane;
            for (std::size_t i = 0; i < table_.size; ++i) {
                start[i * wideLanes] = end[i * wideLanes];
            }
            start[dynamics_.timePlace() * wideLanes] = coast.time = ends_[lane];
            coast.step = next;
            coast.shortened = 0;
            ++coast.sinceCheck;
            ++coast.steps;
        }
        ends_[lane] = coast.time + (coast.shortened > 0 ? coast.shortened : coast.step);
        table_.steps[lane] = ends_[lane] - coast.time;
        coast.isAway = true;
        return true;
    }

    void bringHome(std::size_t lane) {
        Coast& coast = coasts_[lane];
        if (!std::exchange(coast.isAway, false)) {
            return;
        }
        Flow& flow = *lanes_[lane]->flow;
        const double* start = table_.row(StepTable::Start) + lane;
        for (std::size_t i = 0; i < table_.size; ++i) {
            flow.main.values[i] = start[i * wideLanes];
        }
        flow.main.time = coast.time;
        flow.main.step = coast.step;
        flow.main.stalls = coast.steps > 0 ? 0 : flow.main.stalls;
        flow.main.stiffness.sinceCheck = coast.sinceCheck;
        flow.restart(false);
        flow.trajectory().setShortened(coast.shortened);
        *lanes_[lane]->steps += coast.steps;
    }

    [[nodiscard]] bool needsTrial(const LaneMember& member) const {
        const Trajectory& trajectory = member.flow->trajectory();
        return (!trajectory.isPlanned() || member.takeStep()) && trajectory.method() == Method::DormandPrince &&
               member.flow->main.values.size() == table_.size;
    }

    bool fill(std::size_t lane) {
        const LaneMember*& member = lanes_[lane];
        while (member == nullptr || !needsTrial(*member)) {
            member = waiting_.empty() ? nullptr : waiting_.data();
            if (member == nullptr) {
                return false;
            }
            waiting_ = waiting_.subspan(1);
        }
        const Phase& phase = member->flow->main;
        machine_.configure(phase.settings, lane);
        double* start = table_.row(StepTable::Start) + lane;
        for (std::size_t i = 0; i < table_.size; ++i) {
            start[i * wideLanes] = phase.values[i];
        }
        ends_[lane] = member->flow->trajectory().nextEnd();
        table_.steps[lane] = ends_[lane] - phase.time;

        const Trajectory& trajectory = member->flow->trajectory();
        const Numerics& numerics = trajectory.numerics();
        table_.tolerances[lane] = numerics.tolerance;
        coasts_[lane] = {.isAllowed = member->steps != nullptr && phase.fences.empty() && !numerics.fixedStep &&
                                      !member->flow->ghost && !member->flow->newTangent,
                         .time = phase.time,
                         .step = phase.step,
                         .shortened = trajectory.shortened(),
                         .sinceCheck = phase.stiffness.sinceCheck,
                         .longestStep = numerics.longestStep};
        return true;
    }

    void handOver(std::size_t lane) {
        const double* end = table_.row(StepTable::End) + lane;
        for (std::size_t i = 0; i < table_.size; ++i) {
            end_[i] = end[i * wideLanes];
        }
        try {
            lanes_[lane]->flow->trajectory().consider({end_, table_.errors[lane], table_.tangentErrors[lane]},
                                                      ends_[lane]);
        } catch (const RunError&) {
            // It will fail again on its own, where that can be reported.
            lanes_[lane] = nullptr;
        }
    }

    const Dynamics& dynamics_;
    std::span<const LaneMember> waiting_;
    StepKernel kernel_ = chooseStepKernel();
    StepTable table_;
    Machine machine_;
    std::array<const LaneMember*, wideLanes> lanes_{};
    std::array<double, wideLanes> ends_{};
    std::array<Coast, wideLanes> coasts_{};
    std::vector<double> end_;
};

} // namespace

void stepInLanes(const Dynamics& dynamics, std::span<const LaneMember> members, const std::stop_token& stop) {
    if (members.size() < fewestBusyLanes) {
        return;
    }
    LaneStepper stepper(dynamics, members);
    for (bool goesOn = true; goesOn && !stop.stop_requested();) {
        goesOn = stepper.tryOneStep();
    }
    stepper.bringAllHome();
}

} // namespace chaophone::equations
