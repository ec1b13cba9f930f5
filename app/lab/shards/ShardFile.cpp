#include "app/lab/shards/ShardFile.h"

#include "app/lab/io/CellSplitter.h"
#include "app/lab/session/Build.h"
#include "libphysics/text/Spelling.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

#include <charconv>
#include <map>

namespace chaophone {

namespace {

constexpr qsizetype longestRow = 1 << 15;
constexpr qsizetype longestComment = 1 << 22; ///< It may hold a link with equations.
constexpr std::size_t mostTitleLines = 100;

using Cells = std::vector<std::string>;

bool isTooLong(const QString& line) {
    return line.size() > (line.left(2).contains('#') ? longestComment : longestRow);
}

char separatorOf(const std::string& line) {
    const std::size_t at = line.find_first_of(";\t|");
    return at != std::string::npos ? line[at] : ',';
}

Cells cellsOf(const std::string& line) {
    Cells cells;
    CellSplitter splitter(separatorOf(line));
    std::ranges::transform(splitter.split(line), std::back_inserter(cells), tidied);
    return cells;
}

/// Between semicolons a comma is the decimal mark, even in 1,234.
double numberIn(const std::string& cell, char separator) {
    const std::string text =
        separator == ';' && cell.find('.') == std::string::npos ? replacedAll(cell, ",", ".") : cell;
    double number = noValue;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool isPlain = error == std::errc() && end == text.data() + text.size() && std::isfinite(number);
    return isPlain || text.empty() ? number : readNumber(text, "");
}

bool isName(const std::string& cell) {
    static const QRegularExpression name(
        R"(^[A-Za-z_\x{b5}\x{c0}-\x{1fff}\x{2080}-\x{214f}\x{2c00}-\x{3ffff}][\w:.\x{b5}\x{c0}-\x{1fff}\x{2080}-\x{214f}\x{2c00}-\x{3ffff}]*$)");
    return name.match(QString::fromStdString(cell)).hasMatch();
}

class ShardReader {
public:
    explicit ShardReader(const std::string& path) : file_{.path = path} {}

    void take(const std::string& line, std::uint32_t number) {
        Cells cells = cellsOf(line);
        const auto first = std::ranges::find_if_not(cells, &std::string::empty);
        if (first == cells.end() || readFirstLine(line)) {
            return;
        }
        // Sorting can put the header anywhere, so the rows wait for it as they are.
        if (std::ranges::count_if(cells, isName) >= 2 &&
            std::ranges::all_of(cells, [](const std::string& cell) { return cell.empty() || isName(cell); })) {
            readHeader(std::move(cells), number);
        } else if (first->find_first_of("0123456789+-.,") == 0) {
            readRow(cells, separatorOf(line), number);
        } else if (!header_.empty() && !first->starts_with('#')) {
            refuse(number, {TR("sweep", "“%1” is not a row of the sweep."), {excerpt(line)}});
        } else if (++titles_ > mostTitleLines) {
            requireFirstLine();
        }
    }

    ShardFile finish(bool endsInMidLine) && {
        requireFirstLine();
        if (header_.empty()) {
            throw InputError(TR("sweep", "“%1” lacks the row that names its columns."), {file_.path});
        }
        if (file_.columns.empty()) {
            std::ranges::remove_copy(header_, std::back_inserter(file_.columns), "");
            std::ranges::transform(file_.columns, file_.columns.begin(), folded);
        }
        std::vector<std::size_t> places;
        for (const std::string& column : file_.columns) {
            // A spreadsheet's user may have changed the case, but typed equations can have both m and M.
            std::vector<std::string> names = header_;
            std::ranges::replace_if(
                names,
                [&, isExact = std::ranges::count(header_, column) > 0](const std::string& name) {
                    return !isExact && folded(name) == folded(column);
                },
                column);
            if (std::ranges::count(names, column) != 1) {
                throw InputError(TR("sweep", "“%1” must have one column %2."), {file_.path, column});
            }
            places.push_back(static_cast<std::size_t>(std::ranges::find(names, column) - names.begin()));
            if (const auto fault = unreadable_.find(places.back()); fault != unreadable_.end()) {
                refuse(fault->second.first, fault->second.second);
            }
        }

        std::span<const double> rest = numbers_;
        for (std::size_t row = 0; row < widths_.size(); rest = rest.subspan(widths_[row++])) {
            const std::span cells = rest.first(widths_[row]);
            const auto isEmpty = [](double cell) { return std::isnan(cell); };
            if (cells.size() <= std::ranges::max(places) ||
                !std::ranges::all_of(cells.subspan(std::min(header_.size(), cells.size())), isEmpty)) {
                refuse(file_.lines[row], {TR("sweep", "it has %1 cells, where the header has %2."),
                                          {std::to_string(cells.size()), std::to_string(header_.size())}});
            }
            std::ranges::transform(places, std::back_inserter(file_.cells), [&](std::size_t at) { return cells[at]; });
        }
        file_.endsInMidLine = endsInMidLine;
        return std::move(file_);
    }

    [[noreturn]] void refuse(std::uint32_t line, const Message& cause) const {
        if (line == 1) {
            requireFirstLine();
        }
        throw InputError(TR("sweep", "“%1”, line %2: %3"), {file_.path, std::to_string(line), cause});
    }

private:
    void requireFirstLine() const {
        if (file_.sweep.empty()) {
            throw InputError(TR("sweep", "“%1” is not a shard: it lacks the first line that sweep --shard writes."),
                             {file_.path});
        }
    }

    /// A spreadsheet takes its commas for separators, and writes its own.
    bool readFirstLine(const std::string& line) {
        if (line.find("chaophone sweep") == std::string::npos) {
            return false;
        }
        static const QRegularExpression separators(R"([\s",;|]+)");
        static const QRegularExpression pattern(
            R"(# chaophone sweep (\w+) shard (\d{1,7})/(\d{1,7}) (\d{1,8}) points by (.+?)(?: columns (.+))?$)");
        const QRegularExpressionMatch match =
            pattern.match(QString::fromStdString(line).replace(separators, " ").trimmed());
        const Shard shard{match.captured(2).toUInt(), match.captured(3).toUInt()};
        if (shard.number < 1 || shard.number > shard.count || match.captured(4).toUInt() > Sweep::mostPoints) {
            return false;
        }
        if (!file_.sweep.empty()) {
            throw InputError(TR("sweep", "“%1” holds more than one shard. Give each as a file of its own."),
                             {file_.path});
        }
        file_.sweep = match.captured(1).toStdString();
        file_.shard = shard;
        file_.points = match.captured(4).toUInt();
        file_.build = presentSpelling(match.captured(5).toStdString());
        readColumns(match.captured(6));
        return true;
    }

    void readColumns(const QString& list) {
        double points = 1;
        for (const QString& column : list.split(' ', Qt::SkipEmptyParts)) {
            static const QRegularExpression marks("[=:]");
            const QStringList parts = column.contains('=') ? column.split(marks) : QStringList{column};
            if (parts.size() == 2 && parts[0] == "table") {
                file_.tableWord = parts[1].toStdString();
                file_.table = SweepTable::decoded(file_.tableWord);
                continue;
            }
            file_.columns.push_back(parts[0].toStdString());
            if (parts.size() >= 4 && file_.axes.size() + 1 == file_.columns.size()) {
                const Range range{parts[1].toDouble(), parts[2].toDouble()};
                file_.axes.push_back({{file_.columns.back(), range, parts[3].toUInt(), parts.sliced(4).contains("log")},
                                      parts.sliced(4).contains("whole")});
                points *= parts[3].toUInt();
            }
        }
        if (!list.isEmpty() && (points != static_cast<double>(file_.points) || file_.axes.size() > 2 ||
                                file_.axes.empty() || file_.axes.size() == file_.columns.size() || !fitsItsTable())) {
            throw InputError(TR("sweep", "The first line of “%1” is damaged."), {file_.path});
        }
    }

    [[nodiscard]] bool fitsItsTable() const {
        if (!file_.table) {
            return file_.tableWord.empty() && std::ranges::count(file_.columns, "measure1_stderr") == 0;
        }
        return file_.table->runs() == static_cast<double>(file_.points) && file_.axes.size() == 1 &&
               file_.columns.size() == 1 + Cell::numberCount(file_.table->measures.size());
    }

    void readHeader(Cells names, std::uint32_t line) {
        if (!header_.empty() && !widths_.empty()) {
            refuse(line, TR("sweep", "the columns are named a second time."));
        }
        header_ = std::move(names);
    }

    void readRow(const Cells& cells, char separator, std::uint32_t line) {
        if (widths_.size() >= Sweep::mostPoints) {
            refuse(line, TR("sweep", "there are more rows than any sweep has."));
        }
        for (std::size_t place = 0; place < cells.size(); ++place) {
            try {
                numbers_.push_back(numberIn(cells[place], separator));
            } catch (const InputError& error) {
                if (place == 0 && header_.empty() && widths_.empty()) {
                    // A title that begins with a number, such as a date.
                    return;
                }
                // It may stand in a column of the user's own.
                numbers_.push_back(noValue);
                unreadable_.try_emplace(place, line, error.message());
            }
        }
        widths_.push_back(static_cast<std::uint16_t>(cells.size()));
        file_.lines.push_back(line);
    }

    ShardFile file_;
    Cells header_;
    std::vector<double> numbers_;
    std::vector<std::uint16_t> widths_;
    std::map<std::size_t, std::pair<std::uint32_t, Message>> unreadable_; ///< The first of each column.
    std::size_t titles_ = 0;
};

} // namespace

ShardPlan ShardFile::plan() const {
    if (table) {
        return {shard.count, points, table->axes.front().axis.count * table->runsPerPoint()};
    }
    return {shard.count, points, axes.empty() ? 1 : axes.front().axis.count};
}

ShardFile readShardFile(const std::string& path, const JobControl& job) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(TR("sweep", "Cannot open “%1”: %2."), {path, file.errorString().toStdString()});
    }
    ShardReader reader(path);
    QTextStream stream(&file);
    std::uint32_t number = 0;
    QString rest;
    for (QString piece; !(piece = stream.read(1 << 16)).isEmpty(); job.pass(0, 1)) {
        // Old Macs end a line with a carriage return alone.
        static const QRegularExpression lineEnd("\r\n|\n|\r(?!\\z)");
        QStringList lines = (rest + piece).split(lineEnd);
        rest = lines.takeLast();
        for (const QString& line : lines) {
            if (isTooLong(line)) {
                reader.refuse(number + 1, TR("sweep", "it is longer than any row of a sweep."));
            }
            reader.take(line.toStdString(), ++number);
        }
        if (isTooLong(rest)) {
            reader.refuse(number + 1, TR("sweep", "it is longer than any row of a sweep."));
        }
    }
    reader.take(QString(rest).remove('\r').toStdString(), number + 1);
    return std::move(reader).finish(!rest.trimmed().isEmpty() && !rest.endsWith('\r'));
}

} // namespace chaophone
