#include "app/lab/CsvWriter.h"

#include "libphysics/text/Message.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/Spelling.h"
#include <cmath>

namespace chaophone {

CsvWriter::CsvWriter(std::span<const std::string> header, TextSink write)
    : write_(std::move(write)), text_(joined(header, ",") + "\n") {}

void CsvWriter::addRow(std::span<const double> cells) {
    for (const double cell : cells) {
        if (std::isfinite(cell)) {
            appendExact(text_, cell);
        }
        text_ += ',';
    }
    text_.back() = '\n';
    if (text_.size() > 65536) {
        flush();
    }
}

void CsvWriter::flush() {
    write_(text_);
    text_.clear();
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
