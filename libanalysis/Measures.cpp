#include "libanalysis/Measures.h"

#include "libphysics/run/Runner.h"

#include "libanalysis/BlockAverage.h"
#include "libanalysis/ChannelStatistics.h"
#include "libanalysis/Tangents.h"
#include "libphysics/run/Forecast.h"
#include "libphysics/system/Channels.h"
#include <algorithm>
#include <memory>
#include <utility>

namespace chaophone {
namespace {

/// The measuring of one run. Averages and errors come from accumulators that see the run at even moments; an event and
/// the alignment are read at the end.
class MeasuredRun {
public:
    MeasuredRun(const Origin& origin, const MeasureList& measures, Period period, const std::stop_token& stop)
        : measures_(measures),
          period_(period),
          runner_(runFrom(origin, channelsFor(origin.experiment, measures), stop)) {
        for (const MeasureSpec* spec : measures) {
            if (spec->kind == MeasureKind::Alignment) {
                twin_ = std::make_unique<Runner>(withOtherTangent(runner_, stop));
            } else if (spec->kind != MeasureKind::Event && !isStatistic(*spec)) {
                std::ranges::copy(accumulators_.emplace_back(runner_.experiment(), *spec).channels(),
                                  std::back_inserter(channels_));
            }
        }
        for (const MeasureAccumulator& accumulator : accumulators_) {
            if (accumulator.spec().kind != MeasureKind::Exponent) {
                std::ranges::copy(accumulator.channels(), std::back_inserter(channelsWithinBlocks_));
            }
        }
        if (!channelsWithinBlocks_.empty()) {
            const double interval =
                std::max(runner_.simulation().signalInterval(HUGE_VAL), 0.01 * origin.experiment.timeScale());
            perBlock_ =
                static_cast<std::size_t>(std::max(std::ceil((period.end - period.from) / interval / blockCount), 10.0));
        }
    }

    MeasuredRun(const MeasuredRun&) = delete;
    MeasuredRun& operator=(const MeasuredRun&) = delete;

    [[nodiscard]] Runner& runner() { return runner_; }
    [[nodiscard]] Runner* twin() { return twin_.get(); }
    [[nodiscard]] std::size_t moments() const { return accumulators_.empty() ? 0 : perBlock_ * blockCount + 1; }
    [[nodiscard]] double timeOf(std::size_t moment) const { return period_.at(moment, perBlock_ * blockCount); }

    void see(std::size_t moment) {
        const double time = timeOf(moment);
        // Between the blocks' edges a tangent has nothing to add, and costs a side step.
        const bool isEdge = moment % perBlock_ == 0;
        row_.clear();
        runner_.record({&time, 1}, isEdge ? channels_ : channelsWithinBlocks_, row_);
        errorBefore_ = moment == 0 ? runner_.simulation().largestEnergyError() : errorBefore_;
        std::span<const double> values = row_;
        for (MeasureAccumulator& accumulator : accumulators_) {
            if (isEdge || accumulator.spec().kind != MeasureKind::Exponent) {
                accumulator.see(time, values.first(accumulator.channels().size()), isEdge);
                values = values.subspan(accumulator.channels().size());
            }
        }
    }

    /// After every moment has been seen.
    Measured outcome() {
        std::vector<Measurement> results;
        auto accumulator = accumulators_.begin();
        for (const MeasureSpec* spec : measures_) {
            if (spec->kind == MeasureKind::Event) {
                results.push_back({.key = spec->key, .value = eventTime(*spec)});
            } else if (isStatistic(*spec)) {
                results.push_back(takeStatistic(runner_, *spec, period_));
            } else if (spec->kind == MeasureKind::Alignment) {
                runner_.goTo(period_.end);
                twin_->goTo(period_.end);
                results.push_back({.key = spec->key, .value = alignmentIndex(runner_.tangent(), twin_->tangent())});
            } else {
                const double error = runner_.simulation().largestEnergyError();
                accumulator->allowFor(error > errorBefore_ ? error : 0);
                results.push_back(accumulator++->result());
            }
        }
        Health health = runner_.health();
        for (std::size_t i = 0; i < results.size(); ++i) {
            if (measures_[i]->kind == MeasureKind::EnergyError) {
                health.allowFor(results[i].value);
            } else if (std::isinf(results[i].value)) {
                results[i].value = results[i].standardError = noValue;
                health.remarks.push_back({TR("lab", "%1 has no finite value in this run."), {results[i].key}});
            }
        }
        return {.results = std::move(results), .health = std::move(health)};
    }

private:
    static std::vector<Channel> channelsFor(const Experiment& experiment, const MeasureList& measures) {
        std::vector<Channel> channels;
        for (const MeasureSpec* spec : measures) {
            std::ranges::copy(MeasureAccumulator(experiment, *spec).channels(), std::back_inserter(channels));
        }
        return channels;
    }

    /// It runs no further than it must.
    double eventTime(const MeasureSpec& spec) {
        const std::vector<Channel> event = channelsOf(runner_.experiment(), spec.groups.front());
        bool seen = false;
        for (double time = runner_.time();; time = std::min(time + 64 * runner_.simulation().stepSize(), period_.end)) {
            const double when = runner_.sample(time, event).front();
            // Until its step has been taken, its last bits depend on the time of looking.
            const bool settled =
                std::exchange(seen, !std::isnan(when)) || (seen && time == runner_.simulation().stepTime());
            if (settled || time >= period_.end) {
                return when >= period_.from ? when : noValue;
            }
        }
    }

    const MeasureList& measures_;
    Period period_;
    Runner runner_;
    std::unique_ptr<Runner> twin_;
    std::vector<MeasureAccumulator> accumulators_;
    std::vector<Channel> channels_;
    std::vector<Channel> channelsWithinBlocks_;
    std::vector<double> row_;
    std::size_t perBlock_ = 1;
    double errorBefore_ = 0;
};

/// Many trials, of which any may fail.
class RunBatch {
public:
    RunBatch(std::span<const Experiment> experiments, const MeasureList& measures, Period period,
             const std::stop_token& stop)
        : trials_(experiments.size()), outcomes_(experiments.size()) {
        for (std::size_t i = 0; i < trials_.size(); ++i) {
            attempt(i, [&] { trials_[i] = std::make_unique<MeasuredRun>(experiments[i], measures, period, stop); });
        }
    }

    void advanceTogether(const Leg& leg) {
        std::vector<Runner*> runners;
        for (const std::unique_ptr<MeasuredRun>& trial : trials_) {
            if (trial) {
                runners.push_back(&trial->runner());
            }
            if (trial && trial->twin() != nullptr) {
                runners.push_back(trial->twin());
            }
        }
        Runner::advanceTogether(runners, leg);
    }

    template <class Act>
    void forEach(Act act) {
        for (std::size_t i = 0; i < trials_.size(); ++i) {
            if (trials_[i]) {
                attempt(i, [&] { act(*trials_[i], outcomes_[i]); });
            }
        }
    }

    std::vector<Measured> outcomes() && { return std::move(outcomes_); }

private:
    template <class Act>
    void attempt(std::size_t i, Act act) {
        try {
            act();
        } catch (const Error& error) {
            outcomes_[i].failure = error.message();
            trials_[i].reset();
        }
    }

    std::vector<std::unique_ptr<MeasuredRun>> trials_;
    std::vector<Measured> outcomes_;
};

} // namespace

bool goTogether(const MeasureList& measures) {
    return std::ranges::all_of(measures, [](const MeasureSpec* spec) {
        return spec->kind == MeasureKind::Exponent || spec->kind == MeasureKind::Alignment ||
               spec->kind == MeasureKind::Event;
    });
}

Measured measureAll(const Origin& origin, Period period, const JobControl& job, const MeasureList& further) {
    MeasureList measures;
    for (const MeasureSpec& spec : origin.experiment.descriptor().measures) {
        measures.push_back(&spec);
    }
    measures.insert(measures.end(), further.begin(), further.end());
    MeasuredRun trial(origin, measures, period, job.stop);
    forecast(trial.runner(), period.end, trial.twin() != nullptr ? 2 : 1, job);
    runUpTo(trial.runner(), period, job);
    for (std::size_t moment = 0; moment < trial.moments(); ++moment) {
        trial.see(moment);
        job.report(trial.timeOf(moment) / period.end);
    }
    return trial.outcome();
}

std::vector<Measured> measureEach(std::span<const Experiment> experiments, const MeasureList& measures, Period period,
                                  const std::stop_token& stop) {
    RunBatch batch(experiments, measures, period, stop);
    const auto are = [&](MeasureKind kind) {
        return static_cast<std::size_t>(std::ranges::count(measures, kind, &MeasureSpec::kind));
    };
    if (!goTogether(measures)) {
        batch.forEach([](MeasuredRun& trial, Measured& /*outcome*/) {
            for (std::size_t moment = 0; moment < trial.moments(); ++moment) {
                trial.see(moment);
            }
        });
    } else if (are(MeasureKind::Exponent) > 0) {
        for (std::size_t edge = 0; edge <= blockCount; ++edge) {
            batch.advanceTogether({.end = period.at(edge, blockCount), .stop = stop});
            batch.forEach([edge](MeasuredRun& trial, Measured& /*outcome*/) { trial.see(edge); });
        }
    } else {
        batch.advanceTogether({period.end, are(MeasureKind::Event) == measures.size(), stop});
    }
    batch.forEach([](MeasuredRun& trial, Measured& outcome) { outcome = trial.outcome(); });
    return std::move(batch).outcomes();
}

} // namespace chaophone
