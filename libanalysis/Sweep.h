#pragma once

#include "libanalysis/Measures.h"
#include "libanalysis/Tiles.h"
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace chaophone {

/// What a sweep found at one point.
struct Cell {
    double value = noValue;
    double standardError = noValue;
    double theory = noValue; ///< On a line, if the measure has one.
    bool failed = false;
    bool isDoubtful = false; ///< Its run comes with a warning.
    double energyError = noValue;
};

/// A parameter, or one item of a list.
struct SweptValue {
    const ParameterSpec* spec = nullptr;
    std::optional<std::size_t> item{};

    [[nodiscard]] std::string key() const { return spec->key + (item ? std::to_string(*item + 1) : ""); }
};

/// "energy", "q2". Throws an InputError unless it is a number that shapes the motion.
SweptValue sweptValueNamed(const Experiment& experiment, std::string_view key);

/// "KEY=FROM:TO:COUNT", perhaps with ":log". Throws an InputError.
SweepAxis readAxis(const Experiment& experiment, std::string_view text);
std::string axisText(const SweepAxis& axis);

/// Value number `index` of an axis, from 0.
double axisValue(const SweepAxis& axis, std::size_t index, bool isWhole);

/// A SweepSpec, checked against an experiment. Immutable, so any thread may call it.
class Sweep {
public:
    static constexpr std::size_t mostPoints = std::size_t{1} << 24U;

    /// Throws an InputError.
    Sweep(const Experiment& experiment, SweepSpec spec);

    [[nodiscard]] const SweepSpec& spec() const { return spec_; }
    [[nodiscard]] const MeasureSpec& measure() const { return *measures_.front(); }
    [[nodiscard]] const MeasureSpec* theory() const { return measures_.size() > 1 ? measures_.back() : nullptr; }
    [[nodiscard]] const SweptValue& swept(std::size_t axis) const { return swept_.at(axis); }
    [[nodiscard]] std::size_t size() const { return size_; }

    /// What all points have in common. A list item that is swept has its default there.
    [[nodiscard]] const Experiment& base() const { return base_; }

    /// The base with the axes at an end, if one is valid: it shows which other settings have an effect.
    [[nodiscard]] Experiment typical() const;
    /// What has been asked for, but changes nothing.
    [[nodiscard]] const std::vector<Message>& notices() const { return notices_; }

    [[nodiscard]] double valueAt(std::size_t axis, std::size_t point) const;

    /// The experiment with the axes set, as by any other setting. Throws an InputError for an invalid point.
    [[nodiscard]] Experiment experimentAt(std::size_t point) const;

    /// As in "n=8, energy=0.5".
    [[nodiscard]] std::string placeText(std::size_t point) const;

    using PointOf = std::function<std::size_t(std::size_t)>;
    using CellSink = std::function<void(std::size_t point, const Cell&)>;

    /// Measures the points pointOf(0) to pointOf(count − 1), and hands them over in that order on the calling thread.
    /// If any fail, the job gets one notice.
    void run(std::size_t count, const PointOf& pointOf, Workforce workforce, const CellSink& take,
             const JobControl& job) const;

    /// Tells the job if those points will take long.
    void forecastFor(std::size_t count, const PointOf& pointOf, Workforce workforce, const JobControl& job) const;

private:
    [[nodiscard]] std::vector<Measured> measureAt(std::span<const std::size_t> points,
                                                  const std::stop_token& stop) const;

    [[nodiscard]] std::vector<Assignment> assignmentsAt(std::size_t point) const;
    void chooseStart();
    /// Without the items of lists, and kept in range.
    [[nodiscard]] Parameters cornerAt(std::size_t point) const;
    void checkAxes();

    Experiment start_; ///< To which the axes are applied.
    Experiment base_;
    std::vector<Message> notices_;
    SweepSpec spec_;
    std::vector<SweptValue> swept_;
    std::shared_ptr<const MeasureSpec> statistic_; ///< A measure that the descriptor does not hold.
    MeasureList measures_;
    std::size_t size_ = 1;
};

} // namespace chaophone
