#include "app/lab/shards/ShardGrid.h"

#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/Spelling.h"

#include <algorithm>
#include <map>

namespace chaophone {

namespace {

using Axes = std::vector<std::vector<double>>;
using Keys = std::vector<double>;

/// The value of a monotonic axis that a key stands for, allowing for the digits that a spreadsheet rounds away.
std::optional<double> valueMeant(const std::vector<double>& axis, double key) {
    const double sign = axis.front() <= axis.back() ? 1 : -1;
    const auto above = std::ranges::lower_bound(axis, sign * key, {}, [sign](double value) { return sign * value; });
    const double next = above != axis.end() ? *above : axis.back();
    const double previous = above != axis.begin() ? *(above - 1) : axis.front();
    const double nearest = std::abs(next - key) < std::abs(previous - key) ? next : previous;
    const double leeway = next != previous ? std::abs(next - previous) / 10 : HUGE_VAL;
    return std::abs(nearest - key) <= std::min(5e-3 * std::abs(nearest), leeway) ? std::optional(nearest)
                                                                                 : std::nullopt;
}

std::string placeOf(const ShardFile& file, std::span<const double> keys) {
    std::vector<std::string> parts;
    parts.reserve(keys.size());
    for (std::size_t axis = 0; axis < keys.size(); ++axis) {
        parts.push_back(file.columns[axis] + "=" + (std::isnan(keys[axis]) ? "" : formatExact(keys[axis])));
    }
    return joined(parts, ", ");
}

void placeShard(const ShardFile& file, ShardGrid& grid) {
    // A whole-number axis can have the same keys at several points.
    std::multimap<Keys, std::size_t> open;
    const ShardPlan plan = file.plan();
    for (std::size_t i = 0; i < plan.runsIn(file.shard.number); ++i) {
        const std::size_t point = plan.run(file.shard.number, i);
        open.emplace(grid.keysAt(point), point);
    }

    std::optional<Message> stray;
    std::optional<Message> rounded;
    for (std::uint32_t row = 0; row < file.lines.size(); ++row) {
        const std::span written = file.row(row).first(grid.axes.size());
        Keys keys;
        for (std::size_t axis = 0; axis < written.size(); ++axis) {
            keys.push_back(valueMeant(grid.axes[axis], written[axis]).value_or(HUGE_VAL));
            if (!rounded && std::abs(keys.back() - written[axis]) > 1e-14 * std::abs(keys.back())) {
                rounded = {TR("sweep", "The keys in “%1” have been rounded, as in line %2, and so may its results be."),
                           {file.path, std::to_string(file.lines[row])}};
            }
        }
        if (const auto point = open.lower_bound(keys); point != open.end() && point->first == keys) {
            grid.rows[point->second] = row;
            open.erase(point);
        } else if (!stray) {
            stray = {TR("sweep", "“%1”, line %2: the row for %3 is repeated, or is no point of this shard."),
                     {file.path, std::to_string(file.lines[row]), placeOf(file, written)}};
        }
    }

    if (stray) {
        grid.faults.push_back(*stray);
    }
    if (!open.empty()) {
        grid.faults.push_back(
            {TR("sweep", "“%1” is cut short or damaged: %2 of its rows are missing, such as that for %3."),
             {file.path, std::to_string(open.size()), placeOf(file, open.begin()->first)}});
    }
    if (rounded) {
        grid.notices.push_back(*rounded);
    }
}

ShardGrid placedOn(Axes axes, const ShardSet& shards) {
    ShardGrid grid{std::move(axes), std::vector<std::uint32_t>(shards.front()->points)};
    for (const ShardFile* file : shards) {
        placeShard(*file, grid);
    }
    return grid;
}

Axes statedAxes(const ShardFile& file) {
    Axes axes;
    for (const auto& [axis, isWhole] : file.axes) {
        axes.emplace_back();
        for (std::size_t index = 0; index < axis.count; ++index) {
            axes.back().push_back(axisValue(axis, index, isWhole));
        }
    }
    return axes;
}

std::size_t keyCount(const ShardFile& file) {
    return file.columns.size() - (file.columns.back().ends_with("_stderr") ? 2 : 1);
}

/// Only rounding to whole numbers, or equal ends, make an axis repeat a value.
bool isAxis(const std::vector<double>& values) {
    const auto isWhole = [](double value) { return value == std::round(value); };
    return std::ranges::none_of(values, [](double value) { return std::isnan(value); }) &&
           (std::ranges::is_sorted(values) || std::ranges::is_sorted(values, std::greater{})) &&
           (std::ranges::adjacent_find(values) == values.end() || values.front() == values.back() ||
            std::ranges::all_of(values, isWhole));
}

/// Supposing that every row stands where it was written. The shards must have their full numbers of rows.
std::optional<Axes> axesAsWritten(const ShardSet& shards) {
    const std::size_t points = shards.front()->points;
    const auto key = [&](std::size_t point, std::size_t axis) {
        return shards[point % shards.size()]->row(point / shards.size())[axis];
    };
    Axes axes(keyCount(*shards.front()));
    std::size_t width = axes.size() == 1 ? points : 1;
    while (width < points && key(width, 1) == key(0, 1) &&
           (key(width, 0) != key(0, 0) || key(width, 0) == key(width - 1, 0))) {
        ++width;
    }
    for (std::size_t point = 0; point < width; ++point) {
        axes[0].push_back(key(point, 0));
    }
    for (std::size_t point = 0; point < points && axes.size() > 1; point += width) {
        axes[1].push_back(key(point, 1));
    }
    return points % width == 0 && std::ranges::all_of(axes, isAxis) ? std::optional(axes) : std::nullopt;
}

/// The distinct keys, ascending, if they make a grid of the right size.
std::optional<Axes> axesOfKeys(const ShardSet& shards) {
    Axes axes(keyCount(*shards.front()));
    std::size_t points = 1;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        std::vector<double>& values = axes[axis];
        for (const ShardFile* file : shards) {
            for (std::size_t row = 0; row < file->lines.size(); ++row) {
                values.push_back(file->row(row)[axis]);
            }
        }
        std::erase_if(values, [](double value) { return std::isnan(value); });
        std::ranges::sort(values);
        values.erase(std::ranges::unique(values).begin(), values.end());
        points *= values.size();
    }
    return points == shards.front()->points ? std::optional(axes) : std::nullopt;
}

/// Which shard holds which key shows the way that each axis runs, where anything does.
ShardGrid placedEitherWay(const Axes& ascending, const ShardSet& shards) {
    std::optional<ShardGrid> best;
    for (unsigned ways = 0; ways < 1U << ascending.size(); ++ways) {
        Axes axes = ascending;
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            if ((ways >> axis & 1U) != 0) {
                std::ranges::reverse(axes[axis]);
            }
        }
        if (ShardGrid grid = placedOn(std::move(axes), shards); !best || grid.faults.size() < best->faults.size()) {
            best = std::move(grid);
        }
    }
    best->notices.emplace_back(TR("sweep", "Some rows were out of order, and have been placed by their keys."));
    return *best;
}

std::vector<Message> wrongLengths(const ShardSet& shards) {
    std::vector<Message> faults;
    for (const ShardFile* file : shards) {
        if (const std::size_t due = file->plan().runsIn(file->shard.number); file->lines.size() != due) {
            faults.push_back({TR("sweep", "“%1” is cut short or damaged: it has %2 rows, and should have %3."),
                              {file->path, std::to_string(file->lines.size()), std::to_string(due)}});
        }
    }
    return faults;
}

ShardGrid placedWithoutAxes(const ShardSet& shards) {
    const ShardFile& first = *shards.front();
    if (keyCount(first) < 1 || keyCount(first) > 2 || first.points == 0) {
        return {.faults = {{TR("sweep", "%1 are not the columns of a sweep, in “%2”."),
                            {joined(first.columns, ","), first.path}}}};
    }
    std::vector<Message> faults = wrongLengths(shards);
    if (const std::optional<Axes> axes = faults.empty() ? axesAsWritten(shards) : std::nullopt) {
        if (ShardGrid grid = placedOn(*axes, shards); grid.faults.empty()) {
            return grid;
        }
    }
    if (const std::optional<Axes> axes = axesOfKeys(shards)) {
        return placedEitherWay(*axes, shards);
    }
    for (const ShardFile* file : faults.empty() ? shards : ShardSet()) {
        std::map<Keys, std::uint32_t> seen;
        for (std::size_t row = 0; row < file->lines.size(); ++row) {
            const std::span keys = file->row(row).first(keyCount(first));
            if (!seen.emplace(Keys(keys.begin(), keys.end()), file->lines[row]).second) {
                return {.faults = {{TR("sweep", "“%1”, line %2: the row for %3 is repeated, so another is missing."),
                                    {file->path, std::to_string(file->lines[row]), placeOf(*file, keys)}}}};
            }
        }
    }
    if (faults.empty()) {
        faults.emplace_back(TR("sweep", "The keys in these shards make no grid. Some have been changed or rounded."));
    }
    return {.faults = faults};
}

} // namespace

std::vector<double> ShardGrid::keysAt(std::size_t point) const {
    const std::size_t width = axes.front().size();
    return axes.size() == 1 ? Keys{axes[0][point]} : Keys{axes[0][point % width], axes[1][point / width]};
}

ShardGrid placeRows(const ShardSet& shards) {
    ShardSet present = shards;
    std::erase(present, nullptr);
    const auto stating = std::ranges::find_if(present, [](const ShardFile* file) { return !file->axes.empty(); });
    if (stating != present.end()) {
        return placedOn(statedAxes(**stating), present);
    }
    return present.size() == shards.size() ? placedWithoutAxes(shards) : ShardGrid{.faults = wrongLengths(present)};
}

} // namespace chaophone
