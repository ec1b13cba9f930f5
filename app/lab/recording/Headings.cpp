#include "app/lab/recording/Headings.h"

#include "libphysics/text/Spelling.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace chaophone {
namespace {

using HeaderCells = std::vector<std::string>;

bool spells(const QRegularExpression& pattern, const std::string& text) {
    return pattern.match(QString::fromStdString(text)).hasMatch();
}

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// In the symbols that unitScale() knows.
std::string inSymbols(const std::string& unit) {
    static const std::vector<std::pair<QRegularExpression, QString>> words{
        {anyCase("^(degrees?|degs?|grad(os?)?|degrés?|˚)(?=/|$)"), "°"},
        {anyCase("^radians?(?=/|$)"), "rad"},
        {anyCase("^centimet(er|re)s?(?=/|$)"), "cm"},
        {anyCase("^millimet(er|re)s?(?=/|$)"), "mm"},
        {anyCase("^(milliseconds?|millis|msecs?)$"), "ms"},
        {anyCase("^(microseconds?|micros|usecs?)$"), "us"},
        {anyCase("^(minutes?|mins)$"), "min"},
        {anyCase("^(hours?|hrs?)$"), "h"},
        {anyCase("(?<=^|/)(seconds?|secs?|sek(unden?)?|seg(undos?)?)$"), "s"},
        {anyCase("/s/s$"), "/s²"}};
    QString text = QString::fromStdString(unit);
    for (const auto& [pattern, symbol] : words) {
        text.replace(pattern, symbol);
    }
    return text.toStdString();
}

bool isTimeUnit(const std::string& unit) {
    static const QRegularExpression times("^([mµμun]?s|min|h)$");
    return spells(times, inSymbols(unit));
}

bool isBracketed(const std::string& cell) {
    return (cell.starts_with('(') && cell.ends_with(')')) || (cell.starts_with('[') && cell.ends_with(']'));
}

std::string bareUnit(const std::string& cell) {
    return isBracketed(cell) ? tidied(cell.substr(1, cell.size() - 2)) : cell;
}

bool looksLikeUnit(const std::string& cell) {
    static const QRegularExpression others(
        "^([mµμukc]?([mVAWNJTg]|Hz|Pa)|rad|[°º][CF]?|K|%|(?i:volts?|sequence))(/s.?.?)?$");
    return isBracketed(cell) || isTimeUnit(cell) || spells(others, inSymbols(cell));
}

/// With spaces for separators, "Time (ms)  Left arm" is two headings if the table has two columns.
HeaderCells regrouped(const Sheet& sheet, std::size_t row, std::size_t width) {
    static const QRegularExpression commentSign(R"(^\s*[#%]+\s*)");
    const QString line = QString::fromStdString(std::string(sheet.lineOf(row))).remove(commentSign).trimmed();
    static const std::array patterns{QRegularExpression(R"(("[^"]*"|[^\s(\["]+)(\s*(\([^)]*\)|\[[^\]]*\]))?|\S+)"),
                                     QRegularExpression(R"(\([^)]*\)|\[[^\]]*\]|\S+)"),
                                     QRegularExpression(R"(\S+(?: \S+)*+)")};
    std::optional<HeaderCells> first;
    for (const QRegularExpression& pattern : patterns) {
        HeaderCells cells;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(line)) {
            cells.push_back(match.captured().remove('"').toStdString());
        }
        if (cells.size() == width) {
            return cells;
        }
        first = first.value_or(cells);
    }
    return *first;
}

class HeaderReader {
public:
    HeaderReader(const Sheet& sheet, std::size_t tableRow, std::span<const std::size_t> places)
        : sheet_(sheet), tableRow_(tableRow), places_(places) {}

    [[nodiscard]] TableHeader read() const {
        const HeaderCells nearest = above(1);
        const HeaderCells second = above(2);
        if (namesTheTime(second) && second.size() >= places_.size() && filled(nearest) > words(nearest) &&
            !namesTheTime(nearest) && filled(nearest) == places_.size()) {
            throw InputError(TR("recording", "line %1 breaks the table: “%2”."),
                             {sheet_.lineNumber(tableRow_ - 1), excerpt(sheet_.lineOf(tableRow_ - 1))});
        }
        if ((isFull(second) && areUnits(nearest, second)) ||
            (namesTheTime(second) && second.size() == nearest.size() && 2 * words(second) > places_.size() &&
             (!namesTheTime(nearest) || areUnits(nearest, second)) && words(nearest) == filled(nearest))) {
            const HeaderCells third = above(3);
            const bool hasShortNames = isFull(third) && places_.size() > 1 && third.size() == second.size();
            return combined(hasShortNames ? third : second, hasShortNames ? second : HeaderCells(), nearest,
                            hasShortNames ? 3 : 2);
        }
        return areNames(nearest) ? combined(nearest, {}, {}, 1) : TableHeader{.firstRow = tableRow_};
    }

private:
    [[nodiscard]] HeaderCells above(std::size_t distance) const {
        if (distance > tableRow_) {
            return {};
        }
        if (sheet_.separator == ' ') {
            return regrouped(sheet_, tableRow_ - distance, sheet_.rows[tableRow_].width);
        }
        HeaderCells cells = sheet_.cellsOf(tableRow_ - distance);
        if (!cells.empty() && cells.front().size() > 1 && cells.front().starts_with('#')) {
            cells.front() = tidied(cells.front().substr(1));
        }
        return cells;
    }

    [[nodiscard]] std::size_t count(const HeaderCells& cells, const std::function<bool(std::size_t)>& holds) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(places_, [&](std::size_t place) { return place < cells.size() && holds(place); }));
    }

    [[nodiscard]] std::size_t words(const HeaderCells& cells) const {
        return count(cells, [&](std::size_t place) { return readCell(cells[place]).kind == CellKind::Text; });
    }

    [[nodiscard]] std::size_t filled(const HeaderCells& cells) const {
        return count(cells, [&](std::size_t place) { return !cells[place].empty(); });
    }

    [[nodiscard]] bool namesTheTime(const HeaderCells& cells) const {
        return count(cells, [&](std::size_t place) { return namesTime(headingOf(cells[place])); }) > 0;
    }

    [[nodiscard]] bool isFull(const HeaderCells& cells) const { return words(cells) == places_.size(); }

    [[nodiscard]] bool areUnits(const HeaderCells& cells, const HeaderCells& names) const {
        const auto isUnderTime = [&](std::size_t place) {
            return isTimeUnit(bareUnit(cells[place])) && namesTime({names[place]});
        };
        return 2 * count(cells, [&](std::size_t place) { return looksLikeUnit(cells[place]); }) > words(cells) ||
               count(cells, isUnderTime) > 0;
    }

    /// Not a title, whose one cell is the first, nor a setting with its value.
    [[nodiscard]] bool areNames(const HeaderCells& cells) const {
        const std::size_t names = filled(cells);
        const bool hasTime = namesTheTime(cells);
        if (sheet_.separator == ' ' && cells.size() != sheet_.rows[tableRow_].width) {
            return hasTime && names > 1;
        }
        if (names == 1 && places_.size() > 1 && !cells.front().empty()) {
            return false;
        }
        return hasTime || (words(cells) == names && 2 * names >= places_.size() && places_.back() < cells.size());
    }

    [[nodiscard]] TableHeader combined(const HeaderCells& names, const HeaderCells& shortNames,
                                       const HeaderCells& units, std::size_t height) const {
        TableHeader header{.firstRow = tableRow_ - height};
        std::optional<double> start;
        std::optional<double> increment;
        for (std::size_t place = 0; place < names.size(); ++place) {
            ColumnHeading& heading = header.headings.emplace_back(headingOf(names[place]));
            heading.shortName = place < shortNames.size() ? shortNames[place] : "";
            if (place >= units.size() || units[place].empty()) {
                continue;
            }
            heading.unit = bareUnit(units[place]);
            if (const SheetCell setting = readCell(units[place]); setting.kind == CellKind::Number) {
                start = folded(heading.name) == "start" ? setting.value : start;
                increment = folded(heading.name) == "increment" ? setting.value : increment;
            }
        }
        if (increment > 0) {
            header.clock = {start.value_or(0), *increment};
        }
        return header;
    }

    const Sheet& sheet_;
    std::size_t tableRow_;
    std::span<const std::size_t> places_;
};

} // namespace

TableHeader headerAbove(const Sheet& sheet, std::size_t tableRow, std::span<const std::size_t> places) {
    return HeaderReader(sheet, tableRow, places).read();
}

ColumnHeading headingOf(const std::string& cell) {
    static const QRegularExpression bracket(R"(\((?:[^()]++|\([^()]*+\))*+\)|\[[^\[\]]*+\])");
    QString text = QString::fromStdString(cell).left(1000).replace(u'（', u'(').replace(u'）', u')').simplified();
    QRegularExpressionMatch chosen;
    for (const QRegularExpressionMatch& match : bracket.globalMatch(text)) {
        // In "Angle (deg) (run 2)" the unit is not the last, and in "x(t) [cm]" not the first.
        if (!chosen.hasMatch() || !looksLikeUnit(bareUnit(chosen.captured().toStdString()))) {
            chosen = match;
        }
    }
    if (!chosen.hasMatch()) {
        return {text.toStdString()};
    }
    const std::string unit = bareUnit(chosen.captured().toStdString());
    return {.name = text.replace(chosen.capturedStart(), chosen.capturedLength(), " ").simplified().toStdString(),
            .unit = unit};
}

bool namesTime(const ColumnHeading& heading) {
    static const QRegularExpression words = anyCase(
        R"(^t(?!\p{L})|(?<!\p{L})(time(stamp)?|zeit|tiempo|temps|tempo|tijd|tid|czas|seconds?|secs?|elapsed|millis|micros)(?!\p{L})|时间|時間|[Вв]ремя|^[mu]s$)");
    static const QRegularExpression temperature("^([°º]?[CF]|K)$");
    return (spells(words, heading.name) || heading.shortName == "t") &&
           (heading.unit.empty() || isTimeUnit(heading.unit) ||
            !(looksLikeUnit(heading.unit) || spells(temperature, heading.unit)));
}

double Conversion::operator()(double value) const {
    // Dividing by an exact power of ten makes 35 mm the number nearest to 0.035.
    return scale.decades == 0 ? value * scale.factor : value / std::pow(10.0, -scale.decades) * scale.factor;
}

Conversion conversionOf(const std::string& unit) {
    static const QRegularExpression lengthsAndAngles = anyCase(R"(^(cm|mm|[°º]|rad)(/s(\^?2|²)?)?$)");
    const std::string symbols = inSymbols(unit);
    if (isTimeUnit(unit) || spells(lengthsAndAngles, symbols)) {
        for (const std::string wanted : {"s", "m", "m/s", "m/s²", "rad", "rad/s", "rad/s²"}) {
            if (const std::optional<UnitScale> scale = unitScale(folded(symbols), wanted)) {
                return {*scale, wanted};
            }
        }
    }
    return {.unit = unit};
}

} // namespace chaophone
