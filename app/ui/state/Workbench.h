#pragma once

#include "app/lab/live/LiveRun.h"
#include "app/ui/state/RunRecord.h"
#include "libphysics/Catalogue.h"

#include "app/lab/session/Session.h"
#include <QObject>
#include <QTimer>

namespace chaophone::ui {

enum class Severity { Information, Warning, Error };

/// For setTone().
inline const char* toneOf(Severity severity) {
    return std::array{"muted", "warning", "error"}.at(static_cast<std::size_t>(severity));
}

/// A change of the settings by the user.
struct Edit {
    QString label;
    Experiment before;
    Experiment after;
    bool isWholesale = false; ///< A preset, link or pose, which is taken back by going to rest.
};

/// The open experiment and its live run. Panels change things through it, and learn of changes from it, so they need
/// not know each other. GUI thread only.
class Workbench final : public QObject {
    Q_OBJECT

public:
    enum class State { Resting, Moving, Failed };

    explicit Workbench(const Catalogue& catalogue);

    static constexpr Range speeds{0.001, 1000};

    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }

    /// The settings as the forms show them. The run may have been struck with others: see record().
    [[nodiscard]] const Experiment& experiment() const { return experiments_[system_]; }
    [[nodiscard]] const std::vector<Experiment>& experiments() const { return experiments_; }
    [[nodiscard]] std::size_t systemIndex() const { return system_; }
    [[nodiscard]] const RunRecord& record() const { return *record_; }
    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] double time() const { return sought_.value_or(frame_.time); }
    [[nodiscard]] bool isSeeking() const { return state_ == State::Moving && (sought_ || frame_.isSeeking); }

    /// Goes up with every new run, and every action on one.
    [[nodiscard]] int runVersion() const { return runVersion_; }
    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const QString& failure() const { return failure_; }
    [[nodiscard]] bool isPaused() const { return paused_; }
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] bool hasGhost() const { return ghost_ && experiment().descriptor().offers(Companion::Ghost); }

    /// Each system keeps its own settings.
    void selectSystem(std::size_t index);

    /// Takes over its system and all its settings, at rest.
    void open(const Experiment& experiment);

    /// The same as an edit, which can be undone.
    void replace(const Experiment& experiment, const QString& label);

    /// The same for a link or a web address; a bad one gets a notice.
    void openLink(const QString& link);

    /// Takes over everything: the settings, the run where it was left, paused, and the view.
    void open(const Session& session);

    /// All but the run, which comes from capture(). The view is laid over `earlierView`.
    [[nodiscard]] Session session(QJsonObject earlierView);
    [[nodiscard]] RunCapture capture() { return live_.capture(); }

    /// Takes other settings of the same system, and does to the run what their roles ask for.
    void change(const Experiment& experiment);

    /// Goes back to the defaults, and applies the preset to them.
    void applyPreset(const Preset& preset);

    /// Throws an InputError, and changes nothing, if the value does not go with the others.
    void setValue(const ParameterSpec& spec, Value value);

    void strike();
    /// Settings that are refused get a notice.
    void strikeWith(const std::vector<Setting>& settings);

    /// Takes over the settings as an edit, and strikes.
    void launch(const Experiment& experiment);

    /// Pauses at a moment of this strike, which takes the place of the run unless that is the same motion.
    void showMoment(const Experiment& struck, double time);

    /// Holds the system still with a body dragged to a new place, as its start. A strike lets go.
    void pose(const Grip& grip);

    /// Keeps the charts' present curves to be drawn under later runs, or lets go of them.
    void keepReference(bool keep);
    [[nodiscard]] const RunRecord* reference() const { return reference_.get(); }

    void setLinearOverlay(bool shown);
    [[nodiscard]] bool showsLinearOverlay() const { return linearOverlay_; }

    void reset();
    void setPaused(bool paused);
    /// Pauses at any time of the run, past or future. From rest, it strikes first.
    void seek(double time);

    /// Moves to the next frame, or with −1 to the one before.
    void stepFrame(int way);

    /// How far back the charts look, if that is further than usual. They get whatever they lack of it.
    void setChartSpan(double seconds);

    void setSpeed(double speed);
    void setGhost(bool on);
    void restartGhost();

    /// Shows the user why something was refused, or failed.
    void report(const QString& reason) { emit notified(reason, Severity::Error); }

signals:
    void systemChanged();
    void parametersChanged();
    /// A new record has begun, by a strike or at rest.
    void runBegan(bool struck);
    /// The state, the pause, the speed or the ghost has changed.
    void stateChanged();
    void frameArrived();
    void edited(const chaophone::ui::Edit& edit);

    /// Each panel keeps its own part of a session's view. What it reads may be missing or damaged.
    void viewWanted(QJsonObject& view);
    void viewOpened(const QJsonObject& view);

    void notified(const QString& text, chaophone::ui::Severity severity);

private:
    /// Recall is a strike that has been heard already.
    enum class Start { Rest, Strike, Hold, Recall };

    void adopt(const Experiment& experiment);
    void edit(const Experiment& experiment, const QString& label);
    void startRecord(const Experiment& ofRun);
    void begin(Start start);
    void resume(const std::shared_ptr<const SavedRun>& run);
    void restoreView(const QJsonObject& view);
    [[nodiscard]] double chartsNeedFrom(double time) const;
    [[nodiscard]] bool changesEnergyLive(const ParameterSpec& spec) const;
    void collect();
    [[nodiscard]] std::optional<double> ghostOffset() const;

    const Catalogue& catalogue_;
    std::vector<Experiment> experiments_;
    std::size_t system_ = 0;
    std::unique_ptr<RunRecord> record_;
    std::unique_ptr<const RunRecord> reference_;
    Frame frame_;
    State state_ = State::Resting;
    QString failure_;
    bool paused_ = false;
    bool ghost_ = false;
    bool isPlainStrike_ = false; ///< Nothing has changed the run's energy since.
    bool linearOverlay_ = false;
    double speed_ = 1;
    double chartSpan_ = 0;
    int runVersion_ = 0;
    std::optional<double> sought_; ///< Until the frame of that time arrives.
    QTimer collector_;
    LiveRun live_; ///< Last, so that its thread ends first.
};

} // namespace chaophone::ui
