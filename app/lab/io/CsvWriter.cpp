#include "app/lab/io/CsvWriter.h"

#include "libphysics/text/Message.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/Spelling.h"
#include <algorithm>
#include <cmath>

namespace chaophone {

namespace {

/// A name may come from a stranger's file, and a spreadsheet would run one that begins like a formula.
std::string textCell(const std::string& text) {
    const std::string cell = (text.find_first_of("=+-@\t\r") == 0 ? "'" : "") + text;
    return cell.find_first_of(",;\"\t\r\n") == std::string::npos ? cell : '"' + replacedAll(cell, "\"", "\"\"") + '"';
}

std::string headerLine(std::span<const std::string> names) {
    std::vector<std::string> cells(names.size());
    std::ranges::transform(names, cells.begin(), textCell);
    return joined(cells, ",") + "\n";
}

} // namespace

CsvWriter::CsvWriter(std::span<const std::string> header, TextSink write)
    : write_(std::move(write)), text_(headerLine(header)) {}

void CsvWriter::addRow(std::span<const double> cells) {
    addRow(cells, {});
}

void CsvWriter::addRow(std::span<const double> cells, std::span<const std::string> words) {
    if (std::ranges::any_of(cells, [](double cell) { return std::isinf(cell); })) {
        throw RunError(TR("lab", "A value in the row that begins with %1 is too large to be written."),
                       {formatExact(cells.front())});
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (i < words.size() && !words[i].empty()) {
            text_ += textCell(words[i]);
        } else if (std::isfinite(cells[i])) {
            appendExact(text_, cells[i]);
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
