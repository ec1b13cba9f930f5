#include "libanalysis/Fit.h"

#include "libanalysis/fit/Certainty.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/Spelling.h"

#include <cmath>
#include <numeric>

namespace chaophone {
namespace fitting {
namespace {

constexpr std::size_t fewestPiecesForErrors = 3;

/// Differences of two runs need each to be far more exact than a run that is only looked at.
Parameters sharpened(const Experiment& experiment) {
    Parameters parameters = experiment.parameters();
    const ParameterSpec* tolerance = experiment.descriptor().findParameter(&Roles::tolerance);
    if (tolerance == nullptr && !experiment.descriptor().sourceText.empty()) {
        tolerance = &specNamed(experiment.descriptor(), std::string(ourPrefix) + "tolerance");
    }
    if (tolerance != nullptr) {
        parameters.set(tolerance->key, std::min(parameters.number(tolerance->key), 1e-10));
    }
    return parameters;
}

class Fitter {
public:
    Fitter(const Experiment& experiment, const FitRequest& request, const JobControl& job)
        : space_(experiment),
          evidence_(experiment, space_, request.observations),
          shooting_(evidence_, sharpened(experiment), unknownsNamed(experiment, request.free, evidence_.duration()),
                    request.workforce, job),
          job_(job),
          result_{experiment},
          all_(shooting_.unknowns().size()) {
        std::iota(all_.begin(), all_.end(), 0);
        cutInto(request.piece);
        // Nobody knows how many it will take, so each covers a share of what is left.
        shooting_.onIteration = [this] { job_.report(1 - (left_ *= 0.88)); };
    }

    Fit run() && {
        const std::vector<Stretch> shorter = shorterStretches();
        shooting_.begin(shorter);
        if (shorter.size() > stretches_.size()) {
            shooting_.search(separate().independent, 1e-3, 30);
            shooting_.lengthen(stretches_);
        }
        converge();
        giveValues();
        giveResiduals();
        giveStart();
        return std::move(result_);
    }

private:
    void cutInto(std::optional<double> length) {
        const double duration = evidence_.duration();
        const double wanted = length ? *length : std::min(evidence_.period().value_or(HUGE_VAL), duration / 4);
        const double count =
            std::clamp(std::round(duration / wanted), 1.0, static_cast<double>(evidence_.times().size()));
        stretches_ = evidence_.cut(evidence_.whole(), static_cast<std::size_t>(count));
        // Where the data are few, a start of its own would let each piece fit anything.
        const Eigen::Index values = evidence_.valuesIn(evidence_.whole());
        if (const Eigen::Index most = values / (3 * space_.size()); !length && most < std::ssize(stretches_)) {
            stretches_ = evidence_.cut(evidence_.whole(), static_cast<std::size_t>(std::max<Eigen::Index>(most, 1)));
        }
        if (const Eigen::Index unknowns = std::ssize(stretches_) * space_.size() + std::ssize(all_);
            values <= unknowns) {
            throw InputError(TR("fit", "%1 values are too few for %2 unknowns, the pieces' starts included."),
                             {std::to_string(values), std::to_string(unknowns)});
        }
    }

    [[nodiscard]] std::vector<Stretch> shorterStretches() const {
        std::vector<Stretch> shorter;
        for (const Stretch stretch : stretches_) {
            const Eigen::Index parts =
                std::clamp<Eigen::Index>(evidence_.valuesIn(stretch) / (2 * space_.size()), 1, 8);
            std::ranges::copy(evidence_.cut(stretch, static_cast<std::size_t>(parts)), std::back_inserter(shorter));
        }
        return shorter;
    }

    /// Leaves out those that press against an end of their range.
    const Separation& separate() {
        if (all_.empty()) {
            return separation_;
        }
        responses_ = shooting_.responses(all_, Differences::Central);
        const auto values = static_cast<double>(evidence_.valuesIn(evidence_.whole()));
        separation_ = separationOf(responses_, all_, evidence_.spread() * std::sqrt(values));
        std::erase_if(separation_.independent, [this](Eigen::Index unknown) { return isPinned(unknown); });
        return separation_;
    }

    [[nodiscard]] bool isPinned(Eigen::Index unknown) const {
        double slope = 0;
        for (std::size_t i = 0; i < responses_.size(); ++i) {
            slope += responses_[i].ofMisfit.col(unknown).dot(shooting_.pieces()[i].misfit);
        }
        const Range& allowed = shooting_.unknowns().begin()[unknown].allowed();
        return shooting_.coordinates()[unknown] == (slope > 0 ? allowed.min : allowed.max);
    }

    /// What can be told apart may change on the way, as when an amplitude begins at 0.
    void converge() {
        std::vector<Eigen::Index> varied = separate().independent;
        for (int round = 0; round < 4; ++round) {
            const SearchEnd end = shooting_.search(varied, 1e-7, 40);
            if (std::exchange(varied, separate().independent) == varied && end == SearchEnd::Converged) {
                return;
            }
        }
        throw RunError(TR("fit",
                          "The fit did not converge; its residuals were still %1. Start from better values, free "
                          "fewer parameters, or try shorter pieces."),
                       {formatNumber(rms())});
    }

    [[nodiscard]] double rms() const {
        double sum = 0;
        for (const Piece& piece : shooting_.pieces()) {
            sum += piece.cost();
        }
        return std::sqrt(sum / static_cast<double>(evidence_.valuesIn(evidence_.whole())));
    }

    void noteOf(const std::vector<Eigen::Index>& unknowns, Text text) {
        std::vector<std::string> keys;
        for (const Eigen::Index unknown : unknowns) {
            result_.values.begin()[unknown].standardError = noValue;
            keys.push_back(result_.values.begin()[unknown].key);
        }
        if (!keys.empty()) {
            result_.notices.push_back({text, {joined(keys, ", ")}});
        }
    }

    void giveValues() {
        const Vector& coordinates = shooting_.coordinates();
        for (const Eigen::Index i : all_) {
            const Unknown& unknown = shooting_.unknowns().begin()[i];
            result_.values.push_back({unknown.key(), unknown.valueAt(coordinates[i])});
        }
        const std::vector<Eigen::Index>& varied = separation_.independent;
        if (stretches_.size() < fewestPiecesForErrors) {
            noteOf(all_, TR("fit", "The errors of %1 need three pieces or more. Make the pieces shorter."));
        } else if (!varied.empty()) {
            const Vector errors = jackknifeErrors(shooting_.pieces(), responses_, varied);
            for (Eigen::Index place = 0; const Eigen::Index i : varied) {
                result_.values.begin()[i].standardError =
                    errors[place++] * shooting_.scaleOf(i) *
                    std::abs(shooting_.unknowns().begin()[i].slopeAt(coordinates[i]));
            }
        }
        noteOf(separation_.idle, TR("fit", "The data say nothing of %1."));
        noteOf(separation_.tangled, TR("fit", "The data cannot tell %1 apart: other values of them fit just as well. "
                                              "Measure one, and leave it fixed."));
        std::vector<Eigen::Index> pinned;
        std::ranges::copy_if(all_, std::back_inserter(pinned), [this](Eigen::Index i) { return isPinned(i); });
        noteOf(pinned, TR("fit", "The best value of %1 lies at the end of its range, or beyond."));
    }

    void giveResiduals() {
        result_.residuals.resize(evidence_.columns());
        for (const Piece& piece : shooting_.pieces()) {
            auto gap = piece.misfit.begin();
            for (std::size_t row = piece.stretch.first; row < piece.stretch.end; ++row) {
                for (std::size_t column = 0; column < evidence_.columns(); ++column) {
                    if (evidence_.has(row, column)) {
                        result_.residuals[column].add(evidence_.times()[row], *gap++);
                    }
                }
            }
        }
        result_.rms = rms();
        result_.pieces = stretches_.size();
        if (result_.rms > 0.2 * evidence_.spread()) {
            result_.notices.push_back(
                {TR("fit", "The model fits poorly: the residuals are %1, and the data's spread is "
                           "%2. Check the matches, or start from other values."),
                 {formatNumber(result_.rms), formatNumber(evidence_.spread())}});
        }
    }

    /// A run's clock begins at 0, so a driven one must begin where the data's drive has that phase.
    void giveStart() {
        const Parameters sharp = shooting_.parameters();
        Vector start = shooting_.pieces().front().start;
        result_.horizon = evidence_.horizon(sharp, start, job_.stop);
        const double first = result_.origin = evidence_.times().front();
        if (space_.isDriven() && first != 0) {
            const std::optional<double> period = result_.experiment.system().drivePeriod(sharp);
            const double inPhase = period ? std::ceil(first / *period) * *period : 0;
            if (const std::optional<Vector> later =
                    inPhase >= first ? space_.carried(sharp, start, first, inPhase, job_.stop) : std::nullopt) {
                start = *later;
                result_.origin = inPhase;
            } else {
                result_.notices.push_back({TR("fit", "The fitted start belongs to t = %1, but a run begins at t = 0. "
                                                     "Give the equations a period, and it will begin in step."),
                                           {formatNumber(first, 6)}});
            }
        }
        Parameters parameters = result_.experiment.parameters();
        for (const Eigen::Index i : all_) {
            shooting_.unknowns().begin()[i].assign(shooting_.coordinates()[i], parameters);
        }
        result_.experiment = result_.experiment.withValues(space_.startingAt(parameters, start));
    }

    StateSpace space_;
    Evidence evidence_;
    Shooting shooting_;
    const JobControl& job_;
    Fit result_;
    std::vector<Eigen::Index> all_;
    std::vector<Stretch> stretches_;
    std::vector<Response> responses_;
    Separation separation_;
    double left_ = 1;
};

} // namespace
} // namespace fitting

Fit fit(const Experiment& experiment, const FitRequest& request, const JobControl& job) {
    return fitting::Fitter(experiment, request, job).run();
}

void requireFittable(const Experiment& experiment) {
    static_cast<void>(fitting::StateSpace(experiment));
}

std::vector<std::string> fittableKeys(const Experiment& experiment) {
    std::vector<std::string> keys;
    for (const ParameterSpec& spec : experiment.descriptor().parameters) {
        if (!fitting::isFittable(spec) || !spec.relevantIf.holds(experiment.parameters())) {
            continue;
        }
        if (spec.kind != ParameterKind::List) {
            keys.push_back(spec.key);
            continue;
        }
        for (std::size_t item = 0; item < spec.count(experiment.parameters()); ++item) {
            keys.push_back(SweptValue{&spec, item}.key());
        }
    }
    return keys;
}

std::vector<Channel> coordinatesOf(const Experiment& experiment) {
    const fitting::StateSpace space(experiment);
    std::vector<Channel> coordinates(space.channels().begin(), space.channels().end());
    for (Eigen::Index place = 0; place < space.size(); ++place) {
        if (const std::optional<Eigen::Index> rate = space.rateOf(place)) {
            std::erase(coordinates, space.channels().begin()[*rate]);
        }
    }
    return coordinates;
}

bool isAngle(const Experiment& experiment, Channel channel) {
    return fitting::StateSpace(experiment).isAngle(channel);
}

Experiment startedAs(const Experiment& experiment, std::span<const Observation> observations) {
    const fitting::StateSpace space(experiment);
    const fitting::Evidence evidence(experiment, space, observations);
    return experiment.withValues(space.startingAt(experiment.parameters(), evidence.guessAt(0, space.start())));
}

} // namespace chaophone
