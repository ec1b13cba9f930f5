#pragma once

#include "app/ui/state/NoteMaker.h"
#include "libaudio/sink/NotePlayer.h"

namespace chaophone::ui {

/// Plays what a NoteMaker makes, pauses with its run, and remembers the volume and the device. GUI thread only.
class NotePlayback final : public QObject {
    Q_OBJECT

public:
    NotePlayback(NoteMaker& notes, const RunController& run);

    [[nodiscard]] double playhead() const { return playhead_; }
    [[nodiscard]] bool isSounding() const { return player_.isPlaying(); }
    /// Whether the note is playing, or paused before its end.
    [[nodiscard]] bool isUnfinished() const { return unfinished_; }
    /// Whether there is anything to pause, or will be soon.
    [[nodiscard]] bool isActive() const { return notes_.task() == NoteMaker::Task::Sound || unfinished_; }

    [[nodiscard]] bool isMuted() const { return muted_; }
    void setMuted(bool muted);
    [[nodiscard]] double volume() const { return volume_; }
    void setVolume(double percent);
    [[nodiscard]] static QByteArray device();
    void setDevice(const QByteArray& id);
    void listDevices(std::function<void(const std::vector<NotePlayer::Device>&)> done) {
        player_.listDevices(std::move(done));
    }

signals:
    /// Its own state or its maker's.
    void stateChanged();
    void playheadMoved();
    void notified(const QString& text, chaophone::ui::Severity severity);

private:
    void followPause();
    void followPlayer(double position);
    void applyGain();

    NoteMaker& notes_;
    const RunController& run_;
    double playhead_ = 0;
    bool unfinished_ = false;
    bool muted_;
    double volume_;
    NotePlayer player_;
};

} // namespace chaophone::ui
