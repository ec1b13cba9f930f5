#include "app/lab/export/PairedTable.h"

#include "libphysics/text/Message.h"
#include "libphysics/text/Spelling.h"
#include <algorithm>
#include <utility>
#include <vector>

namespace chaophone {
namespace {

/// Calls `take` with the cells of each line. They are names and numbers, which hold no comma.
void forEachRow(const RunTableWriter& writeRun, std::size_t run, bool onlyHeader,
                const std::function<void(const std::vector<std::string>&)>& take) {
    try {
        writeRun(run, onlyHeader, [&](std::string_view text) {
            for (const std::string& line : split(text, '\n')) {
                if (!line.empty()) {
                    take(split(line, ','));
                }
            }
        });
    } catch (const RunError&) {
        // The window has said so.
        return;
    }
}

} // namespace

void writePairedTable(const std::array<std::string, 2>& labels, const RunTableWriter& writeRun, const TextSink& write) {
    std::vector<std::string> header{"run"};
    std::array<std::vector<std::size_t>, 2> places;
    for (std::size_t run = 0; run < 2; ++run) {
        forEachRow(writeRun, run, true, [&](const std::vector<std::string>& names) {
            for (const std::string& name : places[run].empty() ? names : std::vector<std::string>()) {
                places[run].push_back(
                    static_cast<std::size_t>(std::find(header.begin() + 1, header.end(), name) - header.begin()));
                header.insert(header.end(), places[run].back() == header.size() ? 1 : 0, name);
            }
        });
    }
    write(joined(header, ",") + '\n');
    for (std::size_t run = 0; run < 2; ++run) {
        // With its number first, no spreadsheet takes a label for a formula.
        std::vector<std::string> row(header.size());
        row.front()
            .append("\"")
            .append(std::to_string(run + 1))
            .append(": ")
            .append(replacedAll(labels[run], "\"", "\"\""))
            .append("\"");
        bool isHeader = true;
        forEachRow(writeRun, run, false, [&](const std::vector<std::string>& cells) {
            for (std::size_t i = 0; i < cells.size(); ++i) {
                row[places[run].at(i)] = cells[i];
            }
            if (!std::exchange(isHeader, false)) {
                write(joined(row, ",") + '\n');
            }
        });
    }
}

} // namespace chaophone
