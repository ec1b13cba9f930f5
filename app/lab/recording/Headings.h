#pragma once

#include "app/lab/recording/LabTable.h"
#include "app/lab/recording/Sheet.h"
#include "libphysics/text/Units.h"

namespace chaophone {

// The words above a table. Any thread may call these.

struct TableHeader {
    std::vector<ColumnHeading> headings{}; ///< One for each of its cells. None if the table has no header.
    std::size_t firstRow = 0;              ///< The table's, if it has none.
    std::optional<SampleClock> clock{};
};

/// From the rows above `tableRow`, where the columns with these places hold numbers. Throws an InputError if a spoilt
/// row of data lies under the names.
TableHeader headerAbove(const Sheet& sheet, std::size_t tableRow, std::span<const std::size_t> places);

/// Parts "Time (s) Run #2" into the name "Time Run #2" and the unit "s".
ColumnHeading headingOf(const std::string& cell);

/// Whether the name says so, and the unit doesn't say otherwise.
bool namesTime(const ColumnHeading& heading);

/// What is done with a written unit.
struct Conversion {
    UnitScale scale{};
    std::string unit{}; ///< That it leads to.

    [[nodiscard]] double operator()(double value) const;
};

/// Times, centimetres, millimetres and degrees, and their rates, go to SI. Any other unit stays.
Conversion conversionOf(const std::string& unit);

} // namespace chaophone
