#pragma once

#include "app/lab/Note.h"
#include "app/ui/state/LatestJob.h"
#include "app/ui/state/ToneSession.h"
#include "app/ui/state/Workbench.h"
#include "libanalysis/Scatter.h"
#include "libanalysis/Spectrogram.h"
#include "libaudio/sink/NotePlayer.h"

namespace chaophone::ui {

/// Turns each strike into a note or a live tone and plays it, while it is enabled. GUI thread only; the work is done on
/// a pool.
class Listener final : public QObject {
    Q_OBJECT

public:
    enum class Task { None, Sound, Analysis };

    explicit Listener(Workbench& workbench);

    [[nodiscard]] const std::optional<HeardNote>& heard() const { return heard_; }
    [[nodiscard]] const Scatter& scatter() { return scatters_[workbench_.systemIndex()]; }
    [[nodiscard]] double playhead() const { return playhead_; }
    [[nodiscard]] Task task() const { return task_; }
    [[nodiscard]] bool isSounding() const { return player_.isPlaying(); }

    /// Whether the note is playing, or paused before its end.
    [[nodiscard]] bool isUnfinished() const { return unfinished_; }

    /// Whether there is anything to pause, or will be soon.
    [[nodiscard]] bool isActive() const { return task_ == Task::Sound || unfinished_; }
    [[nodiscard]] bool canReplay() const { return enabled_ && lastStrike_.has_value(); }
    [[nodiscard]] bool isEnabled() const { return enabled_; }
    [[nodiscard]] bool isMuted() const { return muted_; }
    [[nodiscard]] double volume() const { return volume_; }

    /// Whether strikes start a live tone instead of a note.
    [[nodiscard]] bool isLive() const { return live_ && canBeLive(); }
    [[nodiscard]] bool canBeLive() const { return workbench_.experiment().parameters().has("tau"); }
    [[nodiscard]] const ToneSession* tone() const { return tone_.get(); }

    void setLive(bool live);
    void setEnabled(bool enabled);
    void setMuted(bool muted);
    [[nodiscard]] static QByteArray device();
    void setDevice(const QByteArray& id);
    void listDevices(std::function<void(const std::vector<NotePlayer::Device>&)> done) {
        player_.listDevices(std::move(done));
    }
    void setVolume(double percent);

    /// The previous strike again, with the present settings of the sound.
    void replay();

    /// Ends the sound and any work on it; the charts keep what they have.
    void stop();

    void clearScatter();

    /// Call it once the workbench has opened the session.
    void open(const Session& session);

signals:
    void noteChanged();
    void stateChanged();
    void playheadMoved();
    void progressed(int percent);
    void notified(const QString& text, chaophone::ui::Severity severity);

private:
    /// The note of a run that is taken up again is there for its charts, and is not played.
    enum class Occasion { Strike, Replay, Recall };

    void followRun(bool struck);
    void startTone();
    void followParameters();
    void followTone();
    void compose(const Experiment& experiment, Occasion occasion);
    void takeSound(const HeardNote& heard, Occasion occasion);
    void analyse(const HeardNote& heard, bool isNewStrike);
    void addToScatter(const Note& note);
    void followPause();
    void applyGain();
    void setTask(Task task);

    Workbench& workbench_;
    std::optional<Experiment> lastStrike_;
    std::optional<HeardNote> heard_;
    std::map<std::size_t, Scatter> scatters_;
    double playhead_ = 0;
    Task task_ = Task::None;
    bool unfinished_ = false;
    bool enabled_ = true;
    bool muted_;
    double volume_;
    bool live_ = false;
    std::unique_ptr<ToneSession> tone_;
    Parameters settingsSeen_;
    NotePlayer player_;
    LatestJob composing_;
};

} // namespace chaophone::ui
