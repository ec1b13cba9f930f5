#include "app/lab/io/CsvWriter.h"

#include "libphysics/text/Message.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/Spelling.h"
#include <algorithm>
#include <cmath>

namespace chaophone {

namespace {

/// A name may come from a stranger's file, and a spreadsheet would run one that begins like a formula.
std::string headerLine(std::span<const std::string> names) {
    std::vector<std::string> cells;
    for (const std::string& name : names) {
        const std::string cell = (name.find_first_of("=+-@\t\r") == 0 ? "'" : "") + name;
        cells.push_back(
            cell.find_first_of(",;\"\t\r\n") == std::string::npos ? cell : '"' + replacedAll(cell, "\"", "\"\"") + '"');
    }
    return joined(cells, ",") + "\n";
}

} // namespace

CsvWriter::CsvWriter(std::span<const std::string> header, TextSink write)
    : write_(std::move(write)), text_(headerLine(header)) {}

void CsvWriter::addRow(std::span<const double> cells) {
    if (std::ranges::any_of(cells, [](double cell) { return std::isinf(cell); })) {
        throw RunError(TR("lab", "A value in the row that begins with %1 is too large to be written."),
                       {formatExact(cells.front())});
    }
    for (const double cell : cells) {
        if (std::isfinite(cell)) {
            appendExact(text_, cell);
        }
        text_ += ',';
    }
    text_.back() = '\n';
    if (text_.size() > 65536 || flushDue_.hasExpired()) {
        flush();
    }
}

void CsvWriter::flush() {
    write_(text_);
    text_.clear();
    flushDue_.setRemainingTime(longestHold);
}

void CsvWriter::fill(const std::function<void()>& addRows) {
    try {
        addRows();
    } catch (const RunError&) {
        flush();
        throw;
    }
    flush();
}

} // namespace chaophone
