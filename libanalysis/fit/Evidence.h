#pragma once

#include "libanalysis/Fit.h"
#include "libanalysis/fit/StateSpace.h"

namespace chaophone::fitting {

/// Rows `first` up to `end` of the evidence.
struct Stretch {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// The observations as one table, and what they say of a system's state. Immutable, so any thread may call it.
class Evidence {
public:
    /// The space must outlive it. Throws an InputError for a channel that cannot be matched.
    Evidence(const Experiment& experiment, const StateSpace& space, std::span<const Observation> observations);

    [[nodiscard]] const StateSpace& space() const { return space_; }
    [[nodiscard]] const std::vector<double>& times() const { return times_; }
    [[nodiscard]] double duration() const { return times_.back() - times_.front(); }
    [[nodiscard]] Stretch whole() const { return {0, times_.size()}; }
    [[nodiscard]] std::size_t columns() const { return channels_.size(); }
    [[nodiscard]] Eigen::Index valuesIn(Stretch stretch) const { return before_[stretch.end] - before_[stretch.first]; }
    [[nodiscard]] bool has(std::size_t row, std::size_t column) const {
        return !std::isnan(cells_[row * columns() + column]);
    }
    /// The root of the columns' mean variance.
    [[nodiscard]] double spread() const;
    /// Of the first observation's strongest line.
    [[nodiscard]] std::optional<double> period() const;
    /// A large change of each variable.
    [[nodiscard]] const Vector& stateScale() const { return stateScale_; }
    /// Whether some variable is neither measured nor the rate of one that is.
    [[nodiscard]] bool hidesVariables() const { return std::ranges::count(isSeen_, false) > 0; }

    /// `state`, with what the data say at that row in place of its values.
    [[nodiscard]] Vector guessAt(std::size_t row, Vector state) const;

    /// Data less model, row by row, for a run that has `start` at the first. Nothing if that run fails.
    [[nodiscard]] std::optional<Vector> misfit(const Parameters& parameters, const Vector& start, Stretch stretch,
                                               const std::stop_token& stop) const;

    /// See Fit::horizon.
    [[nodiscard]] double horizon(const Parameters& parameters, const Vector& start, const std::stop_token& stop) const;

    /// Into parts of equal duration. One with no more values than the state has variables joins the next.
    [[nodiscard]] std::vector<Stretch> cut(Stretch stretch, std::size_t parts) const;

private:
    [[nodiscard]] double gap(std::size_t cell, double modelled) const;
    void scaleState(double timeScale);

    const StateSpace& space_;
    std::vector<Channel> channels_;
    std::vector<bool> isAngle_;
    std::vector<Trace> traces_; ///< With the angles unwound.
    std::vector<double> spreads_;
    std::vector<double> times_;
    std::vector<double> cells_;
    std::vector<Eigen::Index> before_{0}; ///< How many values the earlier rows hold.
    std::vector<bool> isSeen_;
    Vector stateScale_;
};

} // namespace chaophone::fitting
