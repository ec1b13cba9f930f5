#include "libanalysis/Sweep.h"

#include "libphysics/run/Forecast.h"

#include "libphysics/system/Relevance.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/NumberReader.h"
#include "libphysics/text/Spelling.h"

#include "libanalysis/ChannelStatistics.h"
#include "libanalysis/Incidents.h"
#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chaophone {
namespace {

Assignment assignmentOf(const SweptValue& swept, double value) {
    return {swept.spec,
            swept.spec->kind == ParameterKind::List && !swept.item ? Value(std::vector{value}) : Value(value),
            swept.item};
}

void checkAxis(const SweepAxis& axis, const ParameterSpec& spec) {
    if (axis.logarithmic && std::min(axis.range.min, axis.range.max) <= 0) {
        throw InputError(TR("sweep", "%1: a logarithmic axis needs both ends above 0."), {axis.key});
    }
    if (axis.count == 0 || !std::isfinite(axis.range.size())) {
        throw InputError(TR("sweep", "%1: an axis needs finite ends and at least one point."), {axis.key});
    }
    const auto [low, high] = std::minmax(axis.range.min, axis.range.max);
    if (low > spec.range.max || high < spec.range.min) {
        // It knows the exceptions, and the words for the rest.
        readValue(spec, formatExact(low));
    }
}

Experiment withUsualItems(const Experiment& experiment, std::span<const SweptValue> sweptValues) {
    std::vector<Assignment> usual;
    for (const SweptValue& swept : sweptValues) {
        if (swept.item && *swept.item < swept.spec->count(experiment.parameters())) {
            usual.push_back(assignmentOf(swept, std::get<std::vector<double>>(swept.spec->initial).front()));
        }
    }
    return experiment.assigned(usual);
}

} // namespace

SweptValue sweptValueNamed(const Experiment& experiment, std::string_view key) {
    const std::string name = folded(key);
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    const ParameterSpec* list = experiment.descriptor().findParameter(name.substr(0, digits));
    if (list != nullptr && list->kind == ParameterKind::List && digits < name.size()) {
        std::size_t number = 0;
        std::from_chars(&name[digits], name.data() + name.size(), number);
        // Another axis may lengthen the list, so its end is for the sweep to check.
        if (number < 1) {
            throw InputError(TR("input", "There is no “%1”: the items of %2 go from 1 to %3."),
                             {excerpt(key), list->key, std::to_string(list->count(experiment.parameters()))});
        }
        return {list, number - 1};
    }
    const ParameterSpec& spec = specNamed(experiment.descriptor(), key);
    if (spec.kind == ParameterKind::Choice || !isPhysical(spec.role)) {
        throw InputError(TR("sweep", "%1 cannot be swept: it is not a number that shapes the motion."), {spec.key});
    }
    return {&spec};
}

SweepAxis readAxis(const Experiment& experiment, std::string_view text) {
    const Setting setting = readSetting(text);
    const SweptValue swept = sweptValueNamed(experiment, setting.key);
    const std::vector<std::string> parts = split(setting.text, ':');
    if (parts.size() != 3 && (parts.size() != 4 || folded(parts[3]) != "log")) {
        throw InputError(TR("sweep", "“%1” is not an axis. Write KEY=FROM:TO:COUNT, perhaps with :log after it."),
                         {excerpt(text)});
    }
    const ParameterSpec end{.key = swept.key(), .unit = swept.spec->unit, .range = {-1e300, 1e300}};
    const ParameterSpec count{.key = swept.key() + " COUNT", .kind = ParameterKind::Integer, .range = {1, 1e15}};
    return {swept.key(),
            {std::get<double>(readValue(end, parts[0])), std::get<double>(readValue(end, parts[1]))},
            static_cast<std::size_t>(std::get<double>(readValue(count, parts[2]))),
            parts.size() == 4};
}

std::string axisText(const SweepAxis& axis) {
    return axis.key + "=" + formatExact(axis.range.min) + ":" + formatExact(axis.range.max) + ":" +
           std::to_string(axis.count) + (axis.logarithmic ? ":log" : "");
}

Sweep::Sweep(const Experiment& experiment, SweepSpec spec)
    : start_(experiment), base_(experiment), spec_(std::move(spec)) {
    double points = 1;
    for (SweepAxis& axis : spec_.axes) {
        axis.key = swept_.emplace_back(sweptValueNamed(experiment, axis.key)).key();
        checkAxis(axis, *swept_.back().spec);
        points *= static_cast<double>(axis.count);
    }
    if (points > mostPoints) {
        throw InputError(
            TR("sweep", "This sweep has %1 points, and the most is %2."),
            {points < 1e18 ? std::to_string(std::llround(points)) : formatNumber(points), std::to_string(mostPoints)});
    }
    size_ = static_cast<std::size_t>(points);
    if (swept_.size() == 2 && swept_[0].spec == swept_[1].spec &&
        (!swept_[0].item || !swept_[1].item || swept_[0].item == swept_[1].item)) {
        throw InputError(TR("sweep", "Both axes set %1."), {swept_[0].key()});
    }
    if (spec_.from < 0 || spec_.from >= spec_.duration) {
        throw InputError(TR("sweep", "The measuring must begin before the run ends."));
    }
    chooseStart();
    checkAxes();
    base_ = withUsualItems(start_, swept_);

    const std::vector<MeasureSpec>& measures = experiment.descriptor().measures;
    if (std::optional<MeasureSpec> statistic = statisticNamed(typical(), spec_.measure)) {
        statistic_ = std::make_shared<const MeasureSpec>(std::move(*statistic));
    }
    measures_ = {statistic_
                     ? statistic_.get()
                     : &measures[findName(spec_.measure, keysOf(measures), TR("sweep", "There is no measure “%1”."))]};
    spec_.measure = measure().key;
    if (swept_.size() == 1 && !measure().theory.empty()) {
        measures_.push_back(&*std::ranges::find(measures, measure().theory, &MeasureSpec::key));
    }
}

/// Sweeping a starting value means wanting its effect, so a choice of start that would ignore it gives way.
void Sweep::chooseStart() {
    const Experiment usual(start_.system());
    for (const SweptValue& swept : swept_) {
        if (const Condition& needs = swept.spec->relevantIf;
            swept.spec->role == Role::Start && !needs.holds(start_.parameters())) {
            const Value before = start_.parameters().value(needs.key);
            start_ = start_.with({{needs.key, needs.words.front()}});
            if (before != usual.parameters().value(needs.key) || !swept.spec->implies) {
                notices_.push_back({TR("sweep", "%1=%2 is replaced by %1=%3, under which the axis %4 has an effect."),
                                    {needs.key, exactText(before), needs.words.front(), swept.key()}});
            }
        }
    }
}

Parameters Sweep::cornerAt(std::size_t point) const {
    Parameters corner = start_.parameters();
    for (std::size_t axis = 0; axis < swept_.size(); ++axis) {
        if (const ParameterSpec& spec = *swept_[axis].spec; spec.kind != ParameterKind::List) {
            const double value = valueAt(axis, point);
            corner.set(spec.key, value == 0 && spec.allowsZero ? 0 : std::clamp(value, spec.range.min, spec.range.max));
        }
    }
    return corner;
}

void Sweep::checkAxes() {
    const std::array corners{cornerAt(0), cornerAt(size_ - 1)};
    for (std::size_t axis = 0; axis < swept_.size(); ++axis) {
        const auto& [spec, item] = swept_[axis];
        const auto& [key, range, count, logarithmic] = spec_.axes[axis];
        if (const std::size_t items = item ? std::max(spec->count(corners[0]), spec->count(corners[1])) : 0;
            item && *item >= items) {
            throw InputError(TR("input", "There is no “%1”: the items of %2 go from 1 to %3."),
                             {key, spec->key, std::to_string(items)});
        }
        if (const std::optional<Message> idle = whyIdle(*spec, corners[0]); idle && !hasEffect(*spec, corners[1])) {
            if (!spec->relevantIf.holds(corners[0])) {
                throw InputError(*idle);
            }
            notices_.push_back(*idle);
        } else if (count > 1 && valueAt(axis, 0) == valueAt(axis, size_ - 1)) {
            notices_.push_back({TR("sweep", "The axis %1 changes nothing, as all its values are %2."),
                                {key, formatExact(valueAt(axis, 0))}});
        } else if (count == 1 && range.size() != 0) {
            notices_.push_back({TR("sweep", "The axis %1 has one point, so its end at %2 has no effect."),
                                {key, formatExact(range.max)}});
        }
    }
}

double Sweep::valueAt(std::size_t axis, std::size_t point) const {
    const std::size_t width = spec_.axes.front().count;
    return axisValue(spec_.axes[axis], axis == 0 ? point % width : point / width,
                     swept_[axis].spec->kind == ParameterKind::Integer);
}

double axisValue(const SweepAxis& axis, std::size_t index, bool isWhole) {
    const Range range = axis.range;
    const std::size_t count = axis.count;
    double value = index == 0 ? range.min : range.max;
    if (index > 0 && index + 1 < count) {
        const auto before = static_cast<double>(count - 1 - index);
        const auto after = static_cast<double>(index);
        const auto mix = [&](double low, double high) { return (before * low + after * high) / (before + after); };
        const double exact =
            axis.logarithmic ? std::exp(mix(std::log(range.min), std::log(range.max))) : mix(range.min, range.max);
        // Rounded, so that values such as 0.25 come out as they would be typed, unless the points lie too close.
        value = std::abs(range.size()) / (before + after) > 1e-10 * std::abs(exact) ? roundToDigits(exact, 13) : exact;
    }
    return isWhole ? std::round(value) : value;
}

std::vector<Assignment> Sweep::assignmentsAt(std::size_t point) const {
    std::vector<Assignment> assignments;
    for (std::size_t axis = 0; axis < swept_.size(); ++axis) {
        const double value = valueAt(axis, point);
        if (!swept_[axis].spec->range.holds(value)) {
            // It knows the exceptions, and the words for the rest.
            readValue(*swept_[axis].spec, formatExact(value));
        }
        assignments.push_back(assignmentOf(swept_[axis], value));
    }
    return assignments;
}

Experiment Sweep::experimentAt(std::size_t point) const {
    return start_.assigned(assignmentsAt(point));
}

Experiment Sweep::typical() const {
    for (const std::size_t point : {size_ - 1, std::size_t{0}}) {
        try {
            return experimentAt(point);
        } catch (const InputError&) {
            continue;
        }
    }
    return base_;
}

/// By its first, middle and last points. The first that would take long speaks for all.
void Sweep::forecastFor(std::size_t count, const PointOf& pointOf, Workforce workforce, const JobControl& job) const {
    constexpr double patience = 300;
    // About what the vector lanes gain.
    const double speedup = goTogether(measures_) && base_.descriptor().runsTogether > 1 ? 4 : 1;
    const double runs = std::max(static_cast<double>(count) / static_cast<double>(workforce.size()) / speedup, 1.0);
    bool isTold = !job.onForecast || count == 0;
    const JobControl once{.onForecast = [&](const Message& notice) {
        isTold = true;
        job.onForecast(notice);
    }};
    for (const std::size_t index : {count / 2, std::size_t{0}, count - 1}) {
        try {
            if (!isTold) {
                Runner runner = runFrom(experimentAt(pointOf(index)), {}, job.stop);
                forecast(runner, spec_.duration, runs, once, patience);
            }
        } catch (const Error&) {
            // The sweep itself counts such points.
            continue;
        }
    }
}

std::vector<Measured> Sweep::measureAt(std::span<const std::size_t> points, const std::stop_token& stop) const {
    std::vector<Measured> outcomes(points.size());
    std::vector<Experiment> valid;
    for (std::size_t i = 0; i < points.size(); ++i) {
        try {
            valid.push_back(experimentAt(points[i]));
        } catch (const InputError& error) {
            outcomes[i].failure = error.message();
        }
    }
    std::vector<Measured> measured = measureEach(valid, measures_, {spec_.from, spec_.duration}, stop);
    for (auto next = measured.begin(); Measured & outcome : outcomes) {
        if (!outcome.failure) {
            outcome = std::move(*next++);
        }
    }
    return outcomes;
}

std::string Sweep::placeText(std::size_t point) const {
    std::vector<std::string> parts;
    for (std::size_t axis = 0; axis < swept_.size(); ++axis) {
        parts.push_back(swept_[axis].key() + "=" + formatNumber(valueAt(axis, point), 6));
    }
    return joined(parts, ", ");
}

void Sweep::run(std::size_t count, const PointOf& pointOf, Workforce workforce, const CellSink& take,
                const JobControl& job) const {
    forecastFor(count, pointOf, workforce, job);
    Incidents failures;
    Incidents warnings;
    const auto handOver = [&](std::size_t point, const Measured& outcome) {
        if (outcome.failure && failures.count++ == 0) {
            failures.first = {placeText(point), *outcome.failure};
        }
        const bool isDoubtful = outcome.health.isDoubtful();
        if (isDoubtful && warnings.count++ == 0) {
            warnings.first = {placeText(point), outcome.health.warnings().front()};
        }
        const std::vector<Measurement>& results = outcome.results;
        take(point, outcome.failure ? Cell{.failed = true}
                                    : Cell{results[0].value, results[0].standardError,
                                           results.size() > 1 ? results[1].value : noValue, false, isDoubtful,
                                           outcome.health.energyError});
    };
    const auto work = [&](Tile tile, const std::stop_token& stop) -> Handover {
        std::vector<std::size_t> points(tile.count);
        std::ranges::generate(points, [&] { return pointOf(tile.first++); });
        return [&, points, outcomes = measureAt(points, stop)] {
            for (std::size_t i = 0; i < points.size(); ++i) {
                handOver(points[i], outcomes[i]);
            }
        };
    };
    workInTiles(count, goTogether(measures_) ? base_.descriptor().runsTogether : 1, workforce, work, job);
    failures.tell(
        TR("sweep", "%1 of %2 points are empty, because they were invalid or blew up. The first is at %3: %4"), count,
        job);
    warnings.tell(TR("sweep", "%1 of %2 points come with a warning. The first is at %3: %4"), count, job);
}

} // namespace chaophone
