#pragma once

#include "app/lab/live/LiveRun.h"
#include "app/ui/state/ChartSource.h"
#include "app/ui/state/Comparison.h"
#include "app/ui/state/ExperimentStore.h"

#include <QTimer>
#include <array>

namespace chaophone::ui {

/// One live run of a store's open experiment, with its history, and any run that is compared with it. There can be any
/// number. GUI thread only.
class RunController final : public QObject, public ChartSource {
    Q_OBJECT

public:
    enum class State { Resting, Moving, Failed };
    static constexpr Range speeds{0.001, 1000};

    /// Make it before the views, so that it has followed the store by the time that they do.
    RunController(ExperimentStore& store, Comparison& comparison);

    [[nodiscard]] ExperimentStore& store() const { return store_; }
    [[nodiscard]] const Experiment& experiment() const override { return store_.experiment(); }
    [[nodiscard]] const RunRecord& record() const override { return *record_; }
    [[nodiscard]] const RunRecord* reference() const override { return reference_.get(); }
    [[nodiscard]] const Frame& frame() const override { return frame_; }
    [[nodiscard]] const ChartSource* compared() const override { return second_.isOn ? &second_ : nullptr; }
    [[nodiscard]] const RecordedMotion* measured() const override { return store_.recorded().get(); }
    [[nodiscard]] QString label() const override { return label_; }
    [[nodiscard]] const Comparison& comparison() const { return comparison_; }

    /// It lasts as long as this, and means something while compared() gives it.
    [[nodiscard]] const ChartSource& second() const { return second_; }

    /// The picture of the run, with any second one or recording.
    [[nodiscard]] const Scene& scene() const { return pairedScene_.panes.empty() ? frame_.scene : pairedScene_; }

    [[nodiscard]] double time() const { return sought_.value_or(frame_.time); }
    [[nodiscard]] bool isSeeking() const { return state_ == State::Moving && (sought_ || frame_.isSeeking); }
    /// Goes up with every new run, and every action on one.
    [[nodiscard]] int runVersion() const { return runVersion_; }
    [[nodiscard]] State state() const { return state_; }

    /// Of either run, even while the other goes on.
    [[nodiscard]] const QString& failure() const { return failure_; }
    [[nodiscard]] bool isPaused() const { return paused_; }
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] bool hasGhost() const { return ghost_ && experiment().descriptor().offers(Companion::Ghost); }
    [[nodiscard]] bool showsLinearOverlay() const { return linearOverlay_; }
    [[nodiscard]] RunCapture capture() { return live_.capture(); }

    void strike();
    /// Settings that are refused get a notice.
    void strikeWith(const std::vector<Setting>& settings);
    /// Takes over the settings as an edit, and strikes.
    void launch(const Experiment& experiment);
    /// Shows a strike that is heard by other means, and leaves the settings alone. It may differ from them in its
    /// start.
    void show(const Experiment& struck);
    /// Pauses at a moment of this strike, which takes the place of the run unless that is the same motion.
    void showMoment(const Experiment& struck, double time);
    /// Holds the system still with a body dragged to a new place, as its start. A strike lets go.
    void pose(const Grip& grip);
    void reset();

    void setPaused(bool paused);
    /// Pauses at any time of the run, past or future. From rest, it strikes first.
    void seek(double time);
    /// Moves to the next frame, or with −1 to the one before.
    void stepFrame(int way);
    void setSpeed(double speed);

    void setGhost(bool on);
    void restartGhost();
    void setLinearOverlay(bool shown);
    /// See Look::turn.
    void turnBy(Point angles);
    [[nodiscard]] Point turn() const { return turn_; }
    /// Keeps the charts' present curves to be drawn under later runs, or lets go of them.
    void keepReference(bool keep);
    [[nodiscard]] const std::shared_ptr<const RunRecord>& sharedReference() const { return reference_; }
    void setReference(std::shared_ptr<const RunRecord> kept);

    /// Keeps to a moment of this strike in place of the clock, if the run is that motion.
    void keepTo(const Experiment& struck, double time);
    void keepToClock();
    /// How far back the charts look, if that is further than usual. They get whatever they lack of it.
    void setChartSpan(double seconds);

signals:
    /// A new record has begun, by a strike or at rest.
    void runBegan(bool struck);
    /// The state, the pause, the speed or the ghost has changed.
    void stateChanged();
    void frameArrived();

private:
    /// Recall is a strike that has been heard already, and Show one that is being heard.
    enum class Start { Rest, Strike, Hold, Recall, Show };

    struct SecondRun final : ChartSource {
        [[nodiscard]] const RunRecord& record() const override { return *samples; }
        [[nodiscard]] const Frame& frame() const override { return shown; }
        [[nodiscard]] QString label() const override { return name; }

        std::unique_ptr<RunRecord> samples;
        Frame shown;
        QString name;
        bool isOn = false;
    };

    void beginAgain();
    void pairScenes();
    void takeFailures(const LiveUpdate& update);
    void followAdjustment(const Experiment& before);
    void followSession(const Session& session);
    void startRecord(const Experiment& ofRun);
    void begin(Start start);
    void begin(Start start, const Experiment& ofRun);
    void resume(const std::shared_ptr<const SavedRun>& run);
    [[nodiscard]] double chartsNeedFrom(double time) const;
    [[nodiscard]] std::optional<double> ghostOffset() const;
    void collect();

    ExperimentStore& store_;
    Comparison& comparison_;
    std::unique_ptr<RunRecord> record_;
    std::shared_ptr<const RunRecord> reference_;
    SecondRun second_;
    QString label_;
    Scene pairedScene_;
    std::array<QString, 2> failures_;
    Frame frame_;
    State state_ = State::Resting;
    QString failure_;
    bool paused_ = false;
    bool ghost_ = false;
    bool isPlainStrike_ = false; ///< Nothing has changed the run's energy or parameters since.
    bool linearOverlay_ = false;
    bool hasGoal_ = false;
    double speed_ = 1;
    Point turn_;
    double chartSpan_ = 0;
    int runVersion_ = 0;
    std::optional<double> sought_; ///< Until the frame of that time arrives.

    QTimer collector_;
    LiveRun live_; ///< Last, so that its thread ends first.
};

} // namespace chaophone::ui
