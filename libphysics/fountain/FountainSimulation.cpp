#include "libphysics/fountain/FountainSimulation.h"

#include "libphysics/fountain/Energies.h"
#include "libphysics/fountain/FountainScene.h"
#include "libphysics/system/Ledger.h"
#include "libphysics/text/NumberFormat.h"

#include <cmath>

namespace chaophone::fountain {
namespace {

/// The ledger is checked and the running averages fed at multiples of this count, whoever is watching.
constexpr std::int64_t stepsBetweenChecks = 100;

/// The time constant of the feeder's idea of the chain's speed, in seconds.
constexpr double releaseMemory = 0.1;

// Time constants of what is shown, in units of √(h1 / g), which is 0.32 s by default.
constexpr double speedMemory = 0.75;
constexpr double averageMemory = 8;

double fallTime(const Fountain& f) {
    return std::sqrt(f.drop / f.gravity);
}

} // namespace

void FountainSimulation::Totals::add(const Tally& tally, double seconds) {
    beakerImpulse += tally.beakerForce * seconds;
    wallImpulse += tally.wallForce * seconds;
    floorImpulse += tally.floorForce * seconds;
}

FountainSimulation::FountainSimulation(const Fountain& fountain)
    : f_(fountain), links_(f_.beads), beads_(Beads::laidOut(f_)), initialEnergy_(totalEnergy(f_, beads_)) {
    clock_.resize(f_.step);
}

void FountainSimulation::apply(const Action& action) {
    if (!std::holds_alternative<Strike>(action)) {
        return;
    }
    injected_ += initialEnergy_ - energy();
    beads_ = Beads::laidOut(f_);
    energy_.reset();
    struckAtStep_ = steps();
    averages_ = {};
    speed_ = releaseSpeed_ = greatestHeight_ = 0;
    emptiedAt_ = -1;
    pierced_ = false;
}

bool FountainSimulation::advance(double time, std::int64_t mostSteps) {
    const std::int64_t due = clock_.stepsUntil(time, mostSteps);
    if (struckAtStep_ < 0) {
        clock_.tick(due);
    } else {
        for (std::int64_t i = 0; i < due; ++i) {
            takeStep();
        }
    }
    return due < mostSteps;
}

void FountainSimulation::takeStep() {
    const Tally tally = kernel_(f_, beads_, links_, stepWeight());
    clock_.tick(1);
    energy_.reset();
    totals_.add(tally, f_.step);
    dissipated_ += tally.dissipated;
    if (f_.feeder) {
        feed();
    }
    if (tally.landed > mostBeadsOnFloor) {
        recycle(tally.landed);
    }
    if (steps() % stepsBetweenChecks == 0) {
        review();
    }
}

void FountainSimulation::feed() {
    releaseSpeed_ -= releaseSpeed_ * std::min(f_.step / releaseMemory, 1.0);
    const std::size_t next = beads_.free;
    if (next == beads_.count || elasticTension(f_, beads_.at(next - 1), beads_.at(next)) <= 0) {
        return;
    }
    const double launch = f_.kick * releaseSpeed_;
    beads_.oldY[next] -= launch * f_.step;
    totals_.beakerImpulse += f_.mass * launch;
    injected_ += f_.mass * launch * launch / 2;
    releaseSpeed_ += f_.linkLength / releaseMemory;
    ++beads_.free;
}

void FountainSimulation::recycle(std::size_t landed) {
    const std::size_t tail = beads_.count - 1;
    for (; landed > mostBeadsOnFloor && emptiedAt_ < 0; --landed) {
        // The feeder has run out once it holds no bead.
        if (beads_.y[tail] < f_.drop - f_.thickness || (f_.feeder && beads_.free == beads_.count)) {
            runOut();
            return;
        }
        injected_ -= beadEnergy(f_, beads_, 0) + linkEnergy(f_, beads_, 0) + jointEnergy(f_, beads_, 1);
        beads_.recycle(f_);
        beads_.latches[0] = latch::off;
        injected_ += beadEnergy(f_, beads_, tail) + linkEnergy(f_, beads_, tail - 1);
        totals_.fed += f_.linkLength;
    }
}

void FountainSimulation::runOut() {
    emptiedAt_ = stepTime();
    // A fast fall through the bottom can pass between two reviews.
    const Point tail = beads_.at(beads_.count - 1);
    pierced_ = pierced_ || (tail.y < f_.drop - f_.thickness && std::abs(tail.x) < f_.width / 2);
}

double FountainSimulation::energy() {
    if (!energy_) {
        energy_ = totalEnergy(f_, beads_);
    }
    return *energy_;
}

double FountainSimulation::energyError() {
    const double error = (energy() + dissipated_ - injected_ - initialEnergy_) / (initialEnergy_ + injected_);
    // A runaway often stays finite, and then looks like a splendid fountain. Only the ledger gives it away.
    if (Ledger::isBlowUp(error)) {
        throw RunError(TR("fountain",
                          "The chain ran away at t = %1: the computation is making up energy, so this is no "
                          "real fountain. Set step below %2 s, or add link_damping."),
                       {formatQuantity(stepTime(), "s", 4), formatNumber(f_.step)});
    }
    return error;
}

void FountainSimulation::review() {
    largestError_ = std::max(largestError_, std::abs(energyError()));
    const Survey survey = Survey::of(f_, beads_);
    greatestHeight_ = std::max(greatestHeight_, survey.height);
    pierced_ = pierced_ || piercesBeaker(f_, beads_);
    if (beads_.y[beads_.count - 1] < f_.drop - f_.thickness && emptiedAt_ < 0) {
        // A short chain is gone before it has anything to recycle.
        runOut();
    }

    const double seconds = stepsBetweenChecks * f_.step;
    const auto rateOf = [&](double Totals::* total) { return (totals_.*total - totalsAtReview_.*total) / seconds; };
    speed_ -= (rateOf(&Totals::fed) - speed_) * std::expm1(-seconds / (speedMemory * fallTime(f_)));
    if (emptiedAt_ >= 0) {
        averages_ = {};
    } else if (speed_ > 0 && stepTime() - static_cast<double>(struckAtStep_) * f_.step > averageMemory * fallTime(f_)) {
        averages_.blend({.weight = 1,
                         .flux = f_.lineDensity() * speed_ * speed_,
                         .beakerPush = rateOf(&Totals::beakerImpulse) - survey.pileWeight,
                         .wallPush = rateOf(&Totals::wallImpulse),
                         .floorPush = rateOf(&Totals::floorImpulse) - survey.floorWeight},
                        -std::expm1(-seconds / (averageMemory * fallTime(f_))));
    }
    totalsAtReview_ = totals_;
}

/// Verlet's path is straight between its steps, so a moment is a share of the next step, taken on a copy.
FountainSimulation::Moment FountainSimulation::momentAt(double time) {
    const double remainder = clock_.remainder(time);
    if (remainder == 0 || struckAtStep_ < 0) {
        return {&beads_, totals_};
    }
    sideStep_ = beads_;
    Moment moment{&sideStep_, totals_};
    moment.totals.add(kernel_(f_, sideStep_, links_, stepWeight()), remainder);
    const double share = remainder / f_.step;
    for (std::size_t bead = 0; bead < beads_.free; ++bead) {
        sideStep_.x[bead] = beads_.x[bead] + share * (sideStep_.x[bead] - beads_.x[bead]);
        sideStep_.y[bead] = beads_.y[bead] + share * (sideStep_.y[bead] - beads_.y[bead]);
    }
    return moment;
}

void FountainSimulation::record(std::span<const double> times, std::span<const Channel> channels,
                                std::span<double> rows) {
    auto cell = rows.begin();
    for (const double time : times) {
        while (!advance(time, stepsBetweenChecks)) {
        }
        Moment moment = momentAt(time);
        for (const Channel channel : channels) {
            *cell++ = channelValue(channel, moment);
        }
    }
}

double FountainSimulation::channelValue(Channel channel, Moment& moment) {
    const auto survey = [&] {
        return *(moment.survey = moment.survey ? moment.survey : Survey::of(f_, *moment.beads));
    };
    switch (static_cast<FountainGroup>(channel.group)) {
    case FountainGroup::HeadX:
    case FountainGroup::X:
        return moment.beads->x[channel.index];
    case FountainGroup::HeadY:
    case FountainGroup::Y:
        return moment.beads->y[channel.index];
    case FountainGroup::Height:
        return survey().height;
    case FountainGroup::Speed:
        return speed_;
    case FountainGroup::BeakerForce:
        return moment.totals.beakerImpulse;
    case FountainGroup::WallForce:
        return moment.totals.wallImpulse;
    case FountainGroup::FloorForce:
        return moment.totals.floorImpulse;
    case FountainGroup::Feed:
        return moment.totals.fed;
    case FountainGroup::Energy:
        return energy();
    case FountainGroup::Dissipated:
        return dissipated_;
    case FountainGroup::Injected:
        return injected_;
    case FountainGroup::EnergyError:
        return energyError();
    case FountainGroup::PileWeight:
        return survey().pileWeight;
    case FountainGroup::FloorWeight:
        return survey().floorWeight;
    case FountainGroup::Alpha:
        return averages_.alpha();
    case FountainGroup::AlphaBase:
        return averages_.alphaBase();
    case FountainGroup::Beta:
        return averages_.beta();
    case FountainGroup::TheoryHeight:
        return f_.drop * averages_.theoryHeightRatio();
    }
    return noValue;
}

Scene FountainSimulation::draw(double time, const Look& /*look*/) {
    const Beads& beads = *momentAt(time).beads;
    const double height = Survey::of(f_, beads).height;
    return drawFountain(f_, beads,
                        {height, std::max(height, greatestHeight_), f_.drop * averages_.theoryHeightRatio()});
}

void FountainSimulation::transfer(Archive& archive) {
    clock_.transfer(archive);
    beads_.transfer(archive);
    totals_.transfer(archive);
    totalsAtReview_.transfer(archive);
    averages_.transfer(archive);
    archive(struckAtStep_, speed_, releaseSpeed_, greatestHeight_, injected_, dissipated_, largestError_, emptiedAt_,
            pierced_);
    if (archive.isReading()) {
        energy_.reset();
        // A runaway may have left infinities in the working memory.
        links_ = Links(f_.beads);
    }
}

std::vector<Message> FountainSimulation::notices() const {
    std::vector<Message> said;
    if (pierced_) {
        said.emplace_back(
            TR("fountain", "The chain has passed through the beaker. Raise beaker_thickness or beaker_stiffness."));
    }
    if (emptiedAt_ >= 0) {
        said.push_back(
            {TR("fountain",
                "The beaker ran empty at t = %1, and the rest of the chain falls. More beads would keep it going."),
             {formatQuantity(emptiedAt_, "s")}});
    }
    return said;
}

} // namespace chaophone::fountain
