#include "app/ui/state/ExperimentStore.h"

#include "app/lab/session/Source.h"
#include "app/ui/base/Words.h"

#include "libphysics/equations/Equations.h"
#include <QJsonArray>
#include <QScopedValueRollback>

namespace chaophone::ui {

namespace {

bool holdsEquations(const QString& link) {
    return link.contains(QString::fromUtf8(equationsKey), Qt::CaseInsensitive);
}

Experiment preparedLink(const Catalogue& catalogue, const QString& link) {
    Experiment linked = fitForWindow(openLinkOnly(catalogue, link.toStdString()));
    linked.system().prepare();
    return linked;
}

std::vector<Experiment> defaultsOf(const Catalogue& catalogue) {
    std::vector<Experiment> experiments;
    for (const System* system : catalogue) {
        experiments.emplace_back(*system);
    }
    return experiments;
}

} // namespace

ExperimentStore::ExperimentStore(const Catalogue& catalogue)
    : catalogue_(catalogue), experiments_(defaultsOf(catalogue)) {
    connect(&preparing_, &LatestJob::failed, this, &ExperimentStore::report);
}

std::size_t ExperimentStore::indexOf(const System& system) {
    const auto ofSystem = [](const Experiment& one) { return &one.system(); };
    const auto index =
        static_cast<std::size_t>(std::ranges::find(experiments_, &system, ofSystem) - experiments_.begin());
    if (index == experiments_.size()) {
        experiments_.emplace_back(system);
    }
    return index;
}

void ExperimentStore::adopt(const Experiment& experiment, const System& shownSoFar) {
    system_ = indexOf(experiment.system());
    experiments_[system_] = experiment;
    matchRecording();
    if (&experiment.system() != &shownSoFar) {
        emit systemChanged();
    }
    emit parametersChanged();
}

void ExperimentStore::matchRecording() {
    const bool isOfThis = recording_ && recording_->system == experiment().descriptor().key;
    recorded_ = isOfThis ? std::make_shared<const RecordedMotion>(recording_, experiment()) : nullptr;
    if (recorded_ && recorded_->columns().empty()) {
        recorded_.reset();
    }
}

void ExperimentStore::editRecording(std::shared_ptr<const MatchedData> recording) {
    emit recordingEdited(recording_, recording);
    setRecording(std::move(recording));
}

void ExperimentStore::setRecording(std::shared_ptr<const MatchedData> recording) {
    recording_ = std::move(recording);
    matchRecording();
    emit recordingChanged();
}

void ExperimentStore::selectSystem(std::size_t index) {
    if (index != system_) {
        open(experiments_.at(index));
    }
}

void ExperimentStore::open(const Experiment& experiment) {
    adopt(experiment, this->experiment().system());
    emit replaced();
}

void ExperimentStore::edit(const Experiment& experiment, const QString& label) {
    const std::size_t index = indexOf(experiment.system());
    if (experiments_[index] != experiment) {
        emit edited({label, experiments_[index], experiment, true});
    }
    adopt(experiment, this->experiment().system());
}

void ExperimentStore::replace(const Experiment& experiment, const QString& label) {
    edit(experiment, label);
    emit replaced();
}

void ExperimentStore::openLink(const QString& link) {
    const auto take = [this](const Experiment& linked) {
        replace(linked, tr("Link"));
        emit notified(tr("Opened the link. Press Strike to run it."), Severity::Information);
    };
    if (holdsEquations(link)) {
        preparing_.start(
            [&catalogue = catalogue_, link](const JobControl& /*job*/) { return preparedLink(catalogue, link); }, take);
        return;
    }
    try {
        take(fitForWindow(openLinkOnly(catalogue_, link.toStdString())));
    } catch (const InputError& error) {
        report(translated(error.message()));
    }
}

void ExperimentStore::openShipped(const std::string& name) {
    preparing_.start(
        [name](const JobControl& /*job*/) {
            const System* system = shippedSystem(name);
            system->prepare();
            return system;
        },
        [this](const System* system) { selectSystem(indexOf(*system)); });
}

void ExperimentStore::revise(const Experiment& experiment) {
    // It keeps the old system alive until the panels have let go of it.
    const Experiment before = this->experiment();
    if (before.descriptor().key == equationsKey && experiment.descriptor().key == equationsKey) {
        experiments_[system_] = experiment;
    }
    if (recorded_ && recording_->system != experiment.descriptor().key) {
        MatchedData kept = *recording_;
        kept.system = experiment.descriptor().key;
        recording_ = std::make_shared<const MatchedData>(std::move(kept));
    }
    const QScopedValueRollback revising(isRevising_, true);
    adopt(experiment, before.system());
    emit revised();
}

void ExperimentStore::applyPreset(const Preset& preset) {
    try {
        replace(Experiment(experiment().system()).with(preset.settings), tr("Preset"));
        emit notified(translated(preset.help), Severity::Information);
    } catch (const InputError& error) {
        report(translated(error.message()));
    }
}

void ExperimentStore::change(const Experiment& experiment) {
    const Experiment before = this->experiment();
    adopt(experiment, before.system());
    emit adjusted(before);
}

void ExperimentStore::setValue(const ParameterSpec& spec, Value value) {
    if (experiment().parameters().value(spec.key) == value) {
        return;
    }
    const Experiment after = fitForWindow(experiment().adjusted(spec, std::move(value)));
    emit edited({translated(spec.label), experiment(), after});
    change(after);
}

void ExperimentStore::open(const Session& session) {
    preparing_.cancel();
    // It keeps the old system alive until the panels have let go of it.
    const Experiment before = experiment();
    experiments_ = defaultsOf(catalogue_);
    for (const Experiment& other : session.otherTyped) {
        experiments_.at(indexOf(other.system())) = other;
    }
    for (const auto& link : session.view["other_systems"].toArray()) {
        if (holdsEquations(link.toString())) {
            continue;
        }
        try {
            const Experiment other = fitForWindow(openLinkOnly(catalogue_, link.toString().toStdString()));
            experiments_.at(indexOf(other.system())) = other;
        } catch (const InputError&) {
            // They are no part of the experiment, so a damaged one is left at its defaults.
            continue;
        }
    }
    const bool hadRecording = std::exchange(recording_, session.recording) != nullptr;
    adopt(session.experiment, before.system());
    if (hadRecording || recording_) {
        emit recordingChanged();
    }
    emit sessionOpened(session);
    emit viewOpened(session.view);
}

Session ExperimentStore::session(QJsonObject earlierView) {
    QJsonArray others;
    for (const Experiment& other : experiments_) {
        const bool canBeFound =
            std::ranges::count(catalogue_, &other.system()) > 0 || !other.descriptor().sourceText.empty();
        if (canBeFound && &other != &experiment() &&
            (other.descriptor().key == equationsKey || other != Experiment(other.system()))) {
            others.push_back(QString::fromStdString(linkOf(other)));
        }
    }
    earlierView["other_systems"] = others;
    emit viewWanted(earlierView);
    return {.experiment = experiment(), .view = earlierView, .recording = recording_};
}

Experiment fitForWindow(Experiment experiment) {
    for (const ParameterSpec& spec : experiment.descriptor().parameters) {
        if (spec.mostInWindow && experiment.parameters().number(spec.key) > *spec.mostInWindow) {
            throw InputError(TR("window", "The window shows %1 up to %2. For more, use the command line."),
                             {spec.key, exactText(*spec.mostInWindow)});
        }
    }
    return experiment;
}

Session prepared(Session session, const Catalogue& catalogue, const JobControl& job) {
    constexpr std::size_t mostOthers = 100;
    fitForWindow(session.experiment).system().prepare();
    for (const auto& link : session.view["other_systems"].toArray()) {
        job.pass(0, 1);
        try {
            if (holdsEquations(link.toString()) && session.otherTyped.size() < mostOthers) {
                session.otherTyped.push_back(preparedLink(catalogue, link.toString()));
            }
        } catch (const InputError& error) {
            session.notices.push_back(error.message());
        }
    }
    return session;
}

} // namespace chaophone::ui
