#pragma once

#include "libphysics/fountain/FountainKernel.h"
#include "libphysics/fountain/Survey.h"
#include "libphysics/integrators/StepClock.h"
#include "libphysics/system/Simulation.h"

namespace chaophone::fountain {

/// The fountain's channel groups, in the descriptor's order.
enum class FountainGroup : std::size_t {
    HeadX,
    HeadY,
    Height,
    Speed,
    BeakerForce,
    FloorForce,
    Energy,
    Dissipated,
    Injected,
    EnergyError,
    X,
    Y,
    WallForce,
    Feed,
    PileWeight,
    FloorWeight,
    Alpha,
    AlphaBase,
    Beta,
    TheoryHeight,
};

/// Steps the chain, recycles its beads, and keeps its accounts. Until a strike the chain is held still.
class FountainSimulation final : public Simulation {
public:
    explicit FountainSimulation(const Fountain& fountain);

    void apply(const Action& action) override;
    bool advance(double time, std::int64_t mostSteps) override;
    void record(std::span<const double> times, std::span<const Channel> channels, std::span<double> rows) override;
    Scene draw(double time, const Look& look) override;
    void transfer(Archive& archive) override;

    [[nodiscard]] std::int64_t steps() const override { return clock_.steps(); }
    [[nodiscard]] double stepTime() const override { return clock_.time(); }
    [[nodiscard]] double stepSize() const override { return f_.step; }
    [[nodiscard]] double signalInterval(double /*outputInterval*/) const override { return f_.step; }
    [[nodiscard]] double largestEnergyError() const override { return largestError_; }
    [[nodiscard]] std::vector<Message> notices() const override;

private:
    /// Integrals over the whole run.
    struct Totals {
        double beakerImpulse = 0;
        double wallImpulse = 0;
        double floorImpulse = 0;
        double fed = 0; ///< Metres of chain recycled.

        void add(const Tally& tally, double seconds);
        void transfer(Archive& archive) { archive(beakerImpulse, wallImpulse, floorImpulse, fed); }
    };

    /// The state at a time between steps, with what has been worked out from it so far.
    struct Moment {
        const Beads* beads = nullptr;
        Totals totals{};
        std::optional<Survey> survey{};
    };

    [[nodiscard]] double stepWeight() const { return steps() == struckAtStep_ ? 0.5 : 1; }
    void takeStep();
    void recycle(std::size_t landed);
    void feed();
    void runOut();
    void review();
    double energy();
    double energyError();
    Moment momentAt(double time);
    double channelValue(Channel channel, Moment& moment);

    Fountain f_;
    FountainKernel kernel_ = chooseFountainKernel();
    Links links_;
    Beads sideStep_;
    std::optional<double> energy_; ///< At the present step, once asked for.

    StepClock clock_;
    Beads beads_;
    std::int64_t struckAtStep_ = -1;
    Totals totals_;
    Totals totalsAtReview_;
    RunningAverages averages_;
    double speed_ = 0;
    double releaseSpeed_ = 0;
    double greatestHeight_ = 0;
    double initialEnergy_ = 0;
    double injected_ = 0;
    double dissipated_ = 0;
    double largestError_ = 0;
    double emptiedAt_ = -1;
    bool pierced_ = false;
};

} // namespace chaophone::fountain
