#pragma once

#include <functional>
#include <span>
#include <string>

#include <QDeadlineTimer>

namespace chaophone {

using TextSink = std::function<void(std::string_view)>;

/// Writes numbers with every digit and a decimal point, and leaves a cell empty where there is no value. A row with an
/// infinite one is refused with a RunError.
class CsvWriter {
public:
    CsvWriter(std::span<const std::string> header, TextSink write);

    void addRow(std::span<const double> cells);
    void addRow(std::initializer_list<double> cells) { addRow(std::span(cells)); }

    /// The same where the first cells may be words: each that is not empty stands in place of its number.
    void addRow(std::span<const double> cells, std::span<const std::string> words);

    /// Rows are held back until there are many or some time has passed, so call this at the end.
    void flush();

    /// Calls `addRows`, and flushes even if the run fails: the rows before a blow-up show how it came about.
    void fill(const std::function<void()>& addRows);

private:
    static constexpr int longestHold = 250; ///< ms
    TextSink write_;
    std::string text_;
    QDeadlineTimer flushDue_{longestHold};
};

} // namespace chaophone
