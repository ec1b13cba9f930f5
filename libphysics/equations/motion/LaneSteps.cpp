#include "libphysics/equations/motion/LaneSteps.h"

#include "libphysics/run/JobControl.h"

#include <algorithm>
#include <array>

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
            busy += fill(lane) ? 1 : 0;
        }
        if (busy < fewestBusyLanes) {
            return false;
        }
        kernel_.tryWideStep(machine_, table_, dynamics_.errorCaps());
        for (std::size_t lane = 0; lane < wideLanes; ++lane) {
            if (lanes_[lane] != nullptr) {
                handOver(lane);
            }
        }
        return true;
    }

private:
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
}

} // namespace chaophone::equations
