#pragma once

#include "app/ui/state/experiment/ExperimentStore.h"
#include "libaudio/notes/PairedSound.h"
#include <QObject>
#include <array>
#include <optional>

namespace chaophone::ui {

/// The settings of a second run: those of a store's open experiment, but for what differs. GUI thread only.
class Comparison final : public QObject {
    Q_OBJECT

public:
    /// Values by their keys, as in a session. None while nothing is compared.
    using Differences = std::optional<Json>;

    /// Qt would try to print a signal's bare Json, which converts to anything, as a message of Windows.
    struct Change {
        Differences before;
        Differences after;
    };

    /// Make it before the run, so that it has followed the store by the time that the run does.
    explicit Comparison(ExperimentStore& first);

    [[nodiscard]] bool isOn() const { return differences_.has_value(); }
    [[nodiscard]] const Differences& differences() const { return differences_; }

    /// A difference that doesn't go with `first` is left out.
    [[nodiscard]] std::optional<Experiment> secondOf(const Experiment& first) const;

    /// For a form. What is changed in it becomes a difference.
    [[nodiscard]] ExperimentStore& secondStore() { return second_; }

    [[nodiscard]] bool isOverlaid() const { return isOverlaid_; }
    [[nodiscard]] Pairing pairing() const { return pairing_; }

    /// This can be undone, and take() cannot.
    void edit(const Differences& differences);
    void take(const Differences& differences);
    void setOverlaid(bool overlaid);
    void setPairing(Pairing pairing);

signals:
    void edited(const chaophone::ui::Comparison::Change& change);

    /// The runs must begin anew.
    void changed();

    /// Also when a session or another system has done it, which the runs follow by themselves.
    void stateChanged();
    void pairingChanged();

private:
    void followFirst();
    void followSecond(const Edit& edit);
    void open(const Session& session);

    ExperimentStore& first_;
    ExperimentStore second_;
    Differences differences_;
    bool isOverlaid_ = false;
    Pairing pairing_ = Pairing::Ears;
};

/// What tells two runs apart: "Euler" and "Gauss–Legendre".
std::array<QString, 2> labelsOf(const Experiment& first, const Experiment& second);

} // namespace chaophone::ui
