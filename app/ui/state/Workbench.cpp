#include "app/ui/state/Workbench.h"

#include "app/lab/Source.h"
#include "app/ui/Words.h"
#include "libphysics/text/NumberFormat.h"

#include <QJsonArray>
#include <algorithm>
#include <utility>

namespace chaophone::ui {

Workbench::Workbench(const Catalogue& catalogue)
    : catalogue_(catalogue), live_([this] { QMetaObject::invokeMethod(&collector_, qOverload<>(&QTimer::start)); }) {
    // Going through a timer lets input and painting in between two frames, however fast those come.
    collector_.setSingleShot(true);
    connect(&collector_, &QTimer::timeout, this, &Workbench::collect);
    for (const System* system : catalogue) {
        experiments_.emplace_back(*system);
    }
    begin(Start::Rest);
}

void Workbench::selectSystem(std::size_t index) {
    if (index != system_) {
        open(experiments_.at(index));
    }
}

void Workbench::adopt(const Experiment& experiment) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(catalogue_, &experiment.system()) - catalogue_.begin());
    experiments_.at(index) = experiment;
    if (std::exchange(system_, index) != index) {
        record_ = std::make_unique<RunRecord>(experiment);
        frame_ = {};
        reference_.reset();
        emit systemChanged();
    }
    emit parametersChanged();
}

void Workbench::open(const Experiment& experiment) {
    adopt(experiment);
    begin(Start::Rest);
}

void Workbench::edit(const Experiment& experiment, const QString& label) {
    const auto ofSystem = [](const Experiment& one) { return &one.system(); };
    if (const Experiment& before = *std::ranges::find(experiments_, &experiment.system(), ofSystem);
        before != experiment) {
        emit edited({label, before, experiment, true});
    }
    adopt(experiment);
}

void Workbench::replace(const Experiment& experiment, const QString& label) {
    edit(experiment, label);
    begin(Start::Rest);
}

void Workbench::open(const Session& session) {
    for (Experiment& experiment : experiments_) {
        experiment = Experiment(experiment.system());
    }
    reference_.reset();
    restoreView(session.view);
    adopt(session.experiment);
    if (session.run) {
        resume(session.run);
    } else {
        begin(Start::Rest);
    }
    emit viewOpened(session.view);
}

void Workbench::restoreView(const QJsonObject& view) {
    for (const auto& link : view["other_systems"].toArray()) {
        try {
            const std::string text = link.toString().toStdString();
            const Experiment other = openLinkOnly(catalogue_, text);
            std::ranges::replace(experiments_, Experiment(other.system()), other);
        } catch (const InputError&) {
            // They are no part of the experiment, so a damaged one is left at its defaults.
            continue;
        }
    }
    ghost_ = view["ghost"].toBool();
    setLinearOverlay(view["linear_overlay"].toBool());
    setSpeed(speeds.holds(view["speed"].toDouble()) ? view["speed"].toDouble() : 1);
}

Session Workbench::session(QJsonObject earlierView) {
    QJsonArray others;
    for (const Experiment& other : experiments_) {
        if (&other != &experiment() && other != Experiment(other.system())) {
            others.push_back(QString::fromStdString(linkOf(other)));
        }
    }
    earlierView["other_systems"] = others;
    earlierView["ghost"] = ghost_;
    earlierView["linear_overlay"] = linearOverlay_;
    earlierView["speed"] = speed_;
    emit viewWanted(earlierView);
    return {.experiment = experiment(), .view = earlierView};
}

void Workbench::resume(const std::shared_ptr<const SavedRun>& run) {
    startRecord(run->experiment);
    frame_ = {.time = run->time, .end = run->end};
    state_ = State::Moving;
    isPlainStrike_ = std::ranges::none_of(
        run->log, [](const LoggedAction& logged) { return std::holds_alternative<SetEnergy>(logged.action); });
    // It may start only in the run's future, and is then to be seen when it does.
    ghost_ = ghostStart(run->log).has_value();
    live_.resume(run);
    live_.restyle(experiment());
    emit runBegan(false);
    seek(run->time);
}

void Workbench::openLink(const QString& link) {
    try {
        replace(openLinkOnly(catalogue_, link.toStdString()), tr("Link"));
        emit notified(tr("Opened the link. Press Strike to run it."), Severity::Information);
    } catch (const InputError& error) {
        report(translated(error.message()));
    }
}

void Workbench::applyPreset(const Preset& preset) {
    replace(Experiment(experiment().system()).with(preset.settings), tr("Preset"));
    emit notified(translated(preset.help), Severity::Information);
}

void Workbench::setValue(const ParameterSpec& spec, Value value) {
    if (experiment().parameters().value(spec.key) == value) {
        return;
    }
    const Experiment after = experiment().adjusted(spec, std::move(value));
    emit edited({translated(spec.label), experiment(), after});
    change(after);
}

void Workbench::change(const Experiment& experiment) {
    const std::vector<const ParameterSpec*> changed = differences(experiments_[system_], experiment);
    const auto has = [&](Role role) { return std::ranges::count(changed, role, &ParameterSpec::role) > 0; };
    const auto energy =
        std::ranges::find_if(changed, [this](const ParameterSpec* spec) { return changesEnergyLive(*spec); });
    adopt(experiment);
    if (has(Role::Model) || has(Role::Method)) {
        begin(state_ != State::Resting && experiment.descriptor().restartsOnChange ? Start::Strike : Start::Rest);
    } else if (energy != changed.end() && state_ == State::Moving) {
        ++runVersion_;
        isPlainStrike_ = false;
        live_.setEnergy(experiment.parameters().number((*energy)->key));
    } else if (energy != changed.end()) {
        strike();
    } else if (has(Role::Ghost)) {
        restartGhost();
    } else if (state_ != State::Failed) {
        live_.restyle(experiment);
    }
}

bool Workbench::changesEnergyLive(const ParameterSpec& spec) const {
    const Parameters& parameters = experiment().parameters();
    return spec.key == experiment().descriptor().strengthKey && parameters.has("tau") && parameters.number("tau") == 0;
}

void Workbench::startRecord(const Experiment& ofRun) {
    record_ = std::make_unique<RunRecord>(ofRun);
    ++runVersion_;
    failure_.clear();
    paused_ = false;
    sought_.reset();
}

void Workbench::begin(Start start) {
    const bool struck = start == Start::Strike;
    startRecord(experiment());
    frame_ = {.scene = std::move(frame_.scene), .coordinates = std::move(frame_.coordinates)};
    state_ = struck || start == Start::Recall ? State::Moving : State::Resting;
    isPlainStrike_ = true;
    if (start == Start::Rest) {
        live_.rest(experiment(), ghostOffset());
    } else {
        live_.strike(experiment(), ghostOffset());
        live_.setPaused(!struck);
    }
    emit runBegan(struck);
    emit stateChanged();
}

void Workbench::strike() {
    begin(Start::Strike);
}

void Workbench::strikeWith(const std::vector<Setting>& settings) {
    try {
        edit(experiment().with(settings), tr("Start"));
    } catch (const InputError& error) {
        report(translated(error.message()));
        return;
    }
    strike();
}

void Workbench::launch(const Experiment& experiment) {
    edit(experiment, tr("Start"));
    strike();
}

void Workbench::showMoment(const Experiment& struck, double time) {
    if (state_ != State::Moving || !isPlainStrike_ || !moveAlike(record_->experiment, struck)) {
        if (!moveAlike(experiment(), struck)) {
            edit(struck, tr("Start"));
        }
        begin(Start::Recall);
    }
    seek(time);
}

void Workbench::pose(const Grip& grip) {
    const ParameterSpec* start = experiment().descriptor().findParameter("q");
    if (start == nullptr || frame_.coordinates.size() != start->count(experiment().parameters())) {
        return;
    }
    std::vector<double> q = experiment().system().posed(experiment().parameters(), frame_.coordinates, grip);
    for (double& coordinate : q) {
        coordinate = std::clamp(roundToDigits(coordinate, 5), start->range.min, start->range.max);
    }
    edit(experiment().with({{"q", exactText(q)}, {"v", "0"}}), tr("Pose"));
    begin(Start::Hold);
}

void Workbench::keepReference(bool keep) {
    reference_ = keep ? std::make_unique<const RunRecord>(*record_) : nullptr;
    emit frameArrived();
}

void Workbench::setLinearOverlay(bool shown) {
    linearOverlay_ = shown;
    live_.setLinearOverlay(shown);
}

void Workbench::reset() {
    begin(Start::Rest);
}

void Workbench::setPaused(bool paused) {
    if (std::exchange(paused_, paused) != paused) {
        sought_.reset();
        live_.setPaused(paused);
        emit stateChanged();
    }
}

/// The charts' past is computed again only where it is no longer there in full, or never was.
double Workbench::chartsNeedFrom(double time) const {
    if (const Range asked{std::max(time - chartSpan_, 0.0), std::min(time, frame_.end)};
        chartSpan_ > 0 && asked.size() > 0 && !record_->samples.isKnown(asked)) {
        return asked.min;
    }
    double longestSpan = 0;
    for (const ChartSpec& chart : experiment().descriptor().charts) {
        longestSpan = std::max(longestSpan, chart.span * record_->plan.timeScale());
    }
    const Range shown{std::max(time - longestSpan, 0.0), time};
    return record_->samples.isExact(shown) ? time : shown.min;
}

void Workbench::setChartSpan(double seconds) {
    chartSpan_ = seconds;
    if (state_ == State::Moving && time() > 0 && seconds > 0 &&
        !record_->samples.isKnown({std::max(time() - seconds, 0.0), time()})) {
        const bool wasPaused = paused_;
        seek(time());
        setPaused(wasPaused);
    }
}

void Workbench::seek(double time) {
    if (state_ == State::Resting) {
        strike();
    }
    live_.seek(time, chartsNeedFrom(time));
    sought_ = time;
    state_ = State::Moving;
    paused_ = true;
    emit stateChanged();
}

void Workbench::stepFrame(int way) {
    const Parameters& parameters = experiment().parameters();
    const TimeGrid frames =
        parameters.has("frame_interval") ? TimeGrid(parameters.number("frame_interval")) : record_->plan.grid();
    const double from = time();
    const std::int64_t last = frames.lastIndexBy(from);
    seek(frames.at(std::max<std::int64_t>(way < 0 && frames.at(last) < from ? last : last + way, 0)));
}

void Workbench::setSpeed(double speed) {
    speed_ = speed;
    live_.setSpeed(speed);
    emit stateChanged();
}

void Workbench::setGhost(bool on) {
    ghost_ = on;
    restartGhost();
    emit stateChanged();
}

std::optional<double> Workbench::ghostOffset() const {
    return hasGhost() ? std::optional(experiment().parameters().number("ghost_offset")) : std::nullopt;
}

void Workbench::restartGhost() {
    ++runVersion_;
    if (state_ != State::Failed) {
        live_.setGhost(ghostOffset());
    }
}

void Workbench::collect() {
    LiveUpdate update = live_.collect();
    for (const Recording& recording : update.recordings) {
        if (recording.dropsAfter) {
            const std::int64_t last = record_->plan.grid().lastIndexBy(*recording.dropsAfter);
            record_->samples.dropFrom(last + 1);
            record_->spectra.dropFrom(last / static_cast<std::int64_t>(RecordingPlan::spectrumHop) + 1);
        }
        record_->samples.write(recording.samples);
        record_->spectra.write(recording.spectra);
    }
    if (update.frame) {
        frame_ = std::move(*update.frame);
        if (sought_ == frame_.time) {
            sought_.reset();
        }
    }
    if (update.failure) {
        state_ = State::Failed;
        sought_.reset();
        failure_ = translated(*update.failure);
        emit stateChanged();
        report(failure_);
    }
    emit frameArrived();
}

} // namespace chaophone::ui
