#include "app/ui/state/Listener.h"

#include "app/ui/Words.h"
#include "libanalysis/Lyapunov.h"

#include <QSettings>

#include <utility>

namespace chaophone::ui {
namespace {

constexpr auto mutedKey = "sound/muted";
constexpr auto deviceKey = "sound/device";
constexpr auto volumeKey = "sound/volume";

double storedVolume() {
    bool isNumber = false;
    const double stored = QSettings().value(volumeKey).toDouble(&isNumber);
    return isNumber && stored >= 0 && stored <= 100 ? stored : 70;
}

} // namespace

Listener::Listener(Workbench& workbench)
    : workbench_(workbench),
      muted_(QSettings().value(mutedKey, true).toBool()),
      volume_(storedVolume()),
      settingsSeen_(workbench.experiment().parameters()) {
    applyGain();
    player_.setDevice(device());
    connect(&workbench, &Workbench::runBegan, this, &Listener::followRun);
    connect(&workbench, &Workbench::parametersChanged, this, &Listener::followParameters);
    connect(&workbench, &Workbench::stateChanged, this, &Listener::followPause);
    connect(&workbench, &Workbench::systemChanged, this, [this] {
        settingsSeen_ = workbench_.experiment().parameters();
        lastStrike_.reset();
        heard_.reset();
        stop();
        emit noteChanged();
    });

    connect(&composing_, &LatestJob::progressed, this, &Listener::progressed);
    connect(&composing_, &LatestJob::forecast, this, [this](const QString& estimate) {
        emit notified(tr("The note is slow to compute. %1").arg(estimate), Severity::Warning);
    });
    connect(&composing_, &LatestJob::failed, this, [this](const QString& reason) {
        const QString text = task_ == Task::Sound ? tr("No note: %1") : tr("The note could not be analysed: %1");
        setTask(Task::None);
        emit notified(text.arg(reason), Severity::Error);
    });
    connect(&player_, &NotePlayer::moved, this, [this](double position) {
        playhead_ = position;
        if (tone_) {
            followTone();
        }
        emit playheadMoved();
    });
    connect(&player_, &NotePlayer::finished, this, [this] {
        unfinished_ = false;
        emit stateChanged();
    });
    connect(&player_, &NotePlayer::troubled, this, [this](NotePlayer::Trouble trouble) {
        emit notified(trouble == NotePlayer::Trouble::NoDevice
                          ? tr("No audio device was found, so the note plays silently. The next strike tries again.")
                          : tr("The audio device was lost, so the note goes on silently. The next strike tries again."),
                      Severity::Warning);
    });
}

void Listener::setTask(Task task) {
    task_ = task;
    emit progressed(0);
    emit stateChanged();
}

void Listener::followRun(bool struck) {
    stop();
    if (struck) {
        lastStrike_ = workbench_.experiment();
        if (enabled_ && isLive()) {
            startTone();
        } else if (enabled_) {
            compose(workbench_.experiment(), Occasion::Strike);
        }
    }
}

void Listener::setLive(bool live) {
    live_ = live;
    stop();
    if (isLive() && workbench_.state() == Workbench::State::Moving) {
        workbench_.setPaused(false);
        startTone();
    } else if (isLive()) {
        workbench_.strike();
    }
}

void Listener::startTone() {
    player_.stop();
    tone_ = std::make_unique<ToneSession>(workbench_.experiment());
    heard_ = tone_->heard();
    playhead_ = 0;
    unfinished_ = true;
    followPause();
    emit noteChanged();
    emit stateChanged();
}

void Listener::followParameters() {
    const Experiment& experiment = workbench_.experiment();
    const Parameters before = std::exchange(settingsSeen_, experiment.parameters());
    std::vector<const ParameterSpec*> changed;
    for (const ParameterSpec& spec : experiment.descriptor().parameters) {
        if (before.value(spec.key) != settingsSeen_.value(spec.key) && spec.key != "start") {
            changed.push_back(&spec);
        }
    }
    // Anything more than one control's change is a preset or a pose, which ends the run anyway.
    if (!enabled_ || !isLive() || changed.size() != 1) {
        return;
    }
    if (tone_ && changed.front()->role == Role::Sound) {
        startTone();
    } else if (changed.front()->key == experiment.descriptor().strengthKey) {
        if (tone_) {
            tone_->tone().setEnergy(settingsSeen_.number(changed.front()->key));
        } else if (tauOf(experiment) > 0) {
            // Undamped, the workbench strikes by itself.
            QMetaObject::invokeMethod(&workbench_, &Workbench::strike, Qt::QueuedConnection);
        }
    }
}

void Listener::followTone() {
    tone_->update();
    playhead_ = std::max(tone_->heard().note->sound.seconds() - LiveTone::latency, 0.0);
    if (const std::optional<Message> failure = tone_->progress().failure) {
        stop();
        emit notified(tr("The tone has stopped: %1").arg(translated(*failure)), Severity::Error);
    }
}

void Listener::stop() {
    composing_.cancel();
    player_.stop();
    tone_.reset();
    unfinished_ = false;
    setTask(Task::None);
}

void Listener::setEnabled(bool enabled) {
    enabled_ = enabled;
    if (!enabled) {
        stop();
    }
    emit stateChanged();
}

void Listener::replay() {
    if (!enabled_ || !lastStrike_) {
        return;
    }
    Experiment again = *lastStrike_;
    try {
        for (const ParameterSpec& spec : again.descriptor().parameters) {
            if (spec.role == Role::Sound) {
                again = again.adjusted(spec, workbench_.experiment().parameters().value(spec.key));
            }
        }
    } catch (const InputError& error) {
        emit notified(tr("The previous strike cannot be heard this way. %1").arg(translated(error.message())),
                      Severity::Error);
        return;
    }
    stop();
    workbench_.setPaused(false);
    compose(again, Occasion::Replay);
}

void Listener::compose(const Experiment& experiment, Occasion occasion) {
    composing_.start(
        [experiment](const Watch& watch) {
            return HeardNote{experiment, std::make_shared<const Note>(renderNote(experiment, {}, watch))};
        },
        [this, occasion](const HeardNote& heard) { takeSound(heard, occasion); });
    setTask(Task::Sound);
}

void Listener::takeSound(const HeardNote& heard, Occasion occasion) {
    heard_ = heard;
    playhead_ = 0;
    unfinished_ = occasion != Occasion::Recall;
    followPause();
    composing_.start(
        [heard](const Watch& /*watch*/) {
            HeardNote more = heard;
            more.spectrogram =
                std::make_shared<const Spectrogram>(heard.note->sound.samples, heard.note->sound.sampleRate);
            return more;
        },
        [this, occasion](const HeardNote& more) { analyse(more, occasion == Occasion::Strike); });
    setTask(Task::Analysis);
    emit noteChanged();
    for (const Message& notice : heard.note->health.warnings()) {
        emit notified(translated(notice), Severity::Warning);
    }
}

void Listener::analyse(const HeardNote& heard, bool isNewStrike) {
    heard_ = heard;
    emit noteChanged();
    if (!heard.experiment.descriptor().offers(Companion::Tangent)) {
        setTask(Task::None);
        return;
    }
    composing_.start(
        [heard](const Watch& watch) {
            HeardNote more = heard;
            more.withExponent =
                std::make_shared<const Note>(renderNote(heard.experiment, {.sound = false, .exponent = true}, watch));
            return more;
        },
        [this, isNewStrike](const HeardNote& more) {
            heard_ = more;
            // A replay is the same motion, whose points are there already.
            if (isNewStrike || scatter().points().empty()) {
                addToScatter(*more.withExponent);
            }
            setTask(Task::None);
            emit noteChanged();
        });
}

void Listener::addToScatter(const Note& note) {
    const double settled = settlingTime * workbench_.record().plan.timeScale();
    std::vector<ScatterPoint> points;
    for (const NotePoint& point : note.points) {
        if (const double time = point.seconds * note.speedup; time >= settled) {
            points.push_back({point.energy, point.exponent, time});
        }
    }
    scatters_[workbench_.systemIndex()].addNote(points);
}

void Listener::open(const Session& session) {
    scatters_ = {{workbench_.systemIndex(), session.scatter}};
    heard_.reset();
    lastStrike_ = session.run ? std::optional(session.run->experiment) : std::nullopt;
    if (lastStrike_ && enabled_) {
        compose(*lastStrike_, Occasion::Recall);
    }
    emit noteChanged();
    emit stateChanged();
}

void Listener::clearScatter() {
    scatters_[workbench_.systemIndex()].clear();
    emit noteChanged();
}

void Listener::followPause() {
    if (!unfinished_ || !heard_ || workbench_.isPaused() != player_.isPlaying()) {
        return;
    }
    if (tone_) {
        tone_->tone().setPaused(workbench_.isPaused());
    }
    if (workbench_.isPaused()) {
        player_.stop();
    } else if (tone_) {
        player_.play(tone_->tone().stream());
    } else {
        player_.play(std::make_shared<FinishedSound>(std::shared_ptr<const Sound>(heard_->note, &heard_->note->sound)),
                     playhead_);
    }
}

void Listener::applyGain() {
    // Squared, so that the slider's travel is roughly even to the ear.
    player_.setGain(muted_ ? 0 : volume_ * volume_ / 1e4);
}

void Listener::setMuted(bool muted) {
    muted_ = muted;
    QSettings().setValue(mutedKey, muted);
    applyGain();
    emit stateChanged();
}

void Listener::setVolume(double percent) {
    volume_ = percent;
    QSettings().setValue(volumeKey, percent);
    applyGain();
    emit stateChanged();
}

QByteArray Listener::device() {
    return QSettings().value(deviceKey).toByteArray();
}

void Listener::setDevice(const QByteArray& id) {
    QSettings().setValue(deviceKey, id);
    player_.setDevice(id);
    // What is sounding moves over.
    if (player_.isPlaying()) {
        player_.stop();
        followPause();
    }
}

} // namespace chaophone::ui
