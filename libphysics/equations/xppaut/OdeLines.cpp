#include "libphysics/equations/xppaut/OdeLines.h"

#include "libphysics/equations/xppaut/OdeFormula.h"
#include "libphysics/text/Spelling.h"
#include <algorithm>
#include <charconv>
#include <cmath>

namespace chaophone::equations {
namespace {

std::string lowered(std::string text) {
    std::ranges::transform(text, text.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    });
    return text;
}

/// As C's atoi reads it, and of no more than nine digits.
std::int64_t leadingInteger(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    constexpr std::int64_t largest = 999'999'999;
    std::int64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::clamp(number, -largest, largest);
}

bool isInteger(std::string_view text) {
    const std::string plain = tidied(text);
    const std::size_t sign = plain.starts_with('-') || plain.starts_with('+') ? 1 : 0;
    return plain.size() > sign && plain.find_first_not_of("0123456789", sign) == std::string::npos;
}

/// Whether it is a whole number, j, or j with one of + - * and such a number: all that XPPAUT reads as arithmetic.
bool isPlainIndex(std::string_view index) {
    const std::string rest = index.starts_with('j') ? tidied(index.substr(1)) : "?";
    return isInteger(index) || rest.empty() ||
           (rest.find_last_of("+-*") == 0 && isInteger(std::string_view(rest).substr(1)));
}

/// XPPAUT runs all the digits after j together, and keeps the last sign. Without j in front, it reads a leading number.
std::int64_t indexValue(std::string_view index, std::int64_t j) {
    if (!index.starts_with('j')) {
        return leadingInteger(index);
    }
    std::string digits(index.substr(1));
    std::erase_if(digits, [](char letter) { return letter == '+' || letter == '-' || letter == '*'; });
    const std::int64_t number = leadingInteger(digits);
    if (index.find('*') != std::string_view::npos) {
        return j * number;
    }
    const std::size_t sign = index.find_last_of("+-");
    return sign != std::string_view::npos && index[sign] == '-' ? j - number : j + number;
}

struct Indices {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

std::optional<Indices> indicesIn(std::string_view statement, Place place) {
    const std::size_t range = statement.find("..");
    const std::size_t open = range == std::string_view::npos ? range : statement.rfind('[', range);
    const std::string_view inner =
        open == std::string_view::npos ? "" : statement.substr(open + 1, statement.find(']', open) - open - 1);
    const std::size_t dots = inner.find("..");
    if (dots == std::string_view::npos) {
        return std::nullopt;
    }
    if (!isInteger(inner.substr(0, dots)) || !isInteger(inner.substr(dots + 2))) {
        throw Mistake(place, TR("equations", "An array goes from one whole number to another, as in [1..9]."));
    }
    return Indices{leadingInteger(inner.substr(0, dots)), leadingInteger(inner.substr(dots + 2))};
}

/// The digits take the place of the brackets, so [j-3]^2 at j = 1 is -2^2. Outside an array, only a number is an index.
std::string withIndex(std::string_view statement, std::optional<std::int64_t> j, OdeLine& line) {
    std::string result;
    for (std::size_t close = 0; (close = statement.find(']')) != std::string_view::npos;) {
        const std::string_view piece = statement.substr(0, close + 1);
        statement.remove_prefix(close + 1);
        const std::size_t open = piece.rfind('[');
        const std::string_view index = open == std::string_view::npos ? "" : piece.substr(open + 1, close - open - 1);
        if (index.empty() || piece.substr(0, open).ends_with("int") || (!j && !isInteger(index))) {
            result.append(piece);
            continue;
        }
        const bool isRange = index.find("..") != std::string_view::npos;
        const std::string value = std::to_string(isRange ? *j : indexValue(index, j.value_or(0)));
        if (!isRange && !isPlainIndex(index) && line.notices.empty()) {
            line.notices.push_back({TR("equations", "XPPAUT does no such arithmetic in an index. As there, “[%1]” is "
                                                    "%2 for j = %3."),
                                    {excerpt(index), value, std::to_string(*j)}});
        }
        result.append(piece.substr(0, open)).append(value);
    }
    return result.append(statement);
}

/// A word that begins with d, alone or with more words.
bool endsFile(const std::string& statement) {
    const std::size_t word = odeNameLength(statement);
    return statement.starts_with('d') &&
           (word == statement.size() || (statement[word] == ' ' && statement.find('=') == std::string::npos));
}

class OdeLineReader {
public:
    explicit OdeLineReader(std::string_view text) : text_(text) {}

    std::vector<OdeLine> read() && {
        std::vector<OdeLine> lines;
        for (std::size_t number = 1; offset_ < text_.size(); number += lines.back().height) {
            OdeLine& line = lines.emplace_back(OdeLine{.place = {offset_, 1}, .number = number});
            const std::string statement = takeStatement(line);
            if (endsFile(statement)) {
                break;
            }
            expand(statement, line);
        }
        return lines;
    }

private:
    std::string takeRow() {
        const std::size_t end = std::min(text_.find_first_of("\r\n", offset_), text_.size());
        std::string row = tidied(text_.substr(offset_, end - offset_));
        offset_ = std::min(end + (text_.substr(end).starts_with("\r\n") ? 2 : 1), text_.size());
        return row;
    }

    /// A backslash puts the next row in the place of the rest of its own, even in a comment that fills the row.
    std::string takeRows(OdeLine& line) {
        std::string row = takeRow();
        const bool isComment = row.find_first_of("#%\"") == 0;
        std::string whole;
        for (std::size_t cut = 0; (cut = row.find('\\')) < (isComment ? std::string::npos : row.find('#'));) {
            whole.append(row, 0, cut);
            row = takeRow();
            ++line.height;
            if (isComment && !row.empty() && row.find_first_of("#%\"") != 0) {
                line.notices.push_back(
                    {TR("equations", "the comment has a backslash, so “%1” belongs to it, as in XPPAUT."),
                     {excerpt(row)}});
            }
        }
        return whole + row;
    }

    /// Without its comment.
    std::string takeStatement(OdeLine& line) {
        const std::string whole = takeRows(line);
        // With more words it names no file, and is a comment.
        if (constexpr std::string_view include = "#include ";
            whole.starts_with(include) && tidied(whole.substr(include.size())).find(' ') == std::string::npos) {
            throw Mistake(line.place, TR("equations", "Chaophone opens no other file for XPPAUT's #include. Paste "
                                                      "that file's lines here."));
        }
        if (whole.starts_with('%')) {
            // Between such a line and the next with a per cent sign, every line is an array.
            block_ = whole.starts_with("%[") ? indicesIn(whole, line.place) : std::nullopt;
        }
        const std::size_t mark =
            whole.starts_with('%') || whole.starts_with('"') ? 0 : std::min(whole.find('#'), whole.size());
        line.comment = tidied(whole.substr(std::min(whole.find_first_not_of("#%\"", mark), whole.size())));
        // XPPAUT reads options to the end of their line.
        return lowered(tidied(whole.starts_with('@') ? whole : whole.substr(0, mark)));
    }

    void expand(const std::string& statement, OdeLine& line) {
        if (statement.empty() || statement.starts_with('@')) {
            line.statements.assign(statement.empty() ? 0 : 1, statement);
            return;
        }
        const std::optional<Indices> own = indicesIn(statement, line.place);
        const std::optional<Indices> indices = own ? own : block_;
        line.startsArray = !block_ && statement.find("](0)") != std::string::npos;
        if (line.startsArray && (!own || own->first > own->last)) {
            line.notices.push_back({TR("equations", "“%1” is skipped, as in XPPAUT, where such a start needs a rising "
                                                    "range such as [1..9]."),
                                    {excerpt(statement)}});
            return;
        }
        if (!indices) {
            line.statements.push_back(withIndex(statement, std::nullopt, line));
            return;
        }
        const std::int64_t count = std::abs(indices->last - indices->first) + 1;
        expandedBytes_ += static_cast<double>(count) * static_cast<double>(statement.size());
        if (expandedBytes_ > mostTextBytes) {
            throw Mistake(line.place,
                          TR("equations", "With its arrays written out, the text is longer than the limit of 1 MiB."));
        }
        for (std::int64_t i = 0; i < count; ++i) {
            line.statements.push_back(
                withIndex(statement, indices->first + (indices->first < indices->last ? i : -i), line));
        }
    }

    std::string_view text_;
    std::size_t offset_ = 0;
    std::optional<Indices> block_;
    double expandedBytes_ = 0;
};

} // namespace

std::vector<OdeLine> odeLinesOf(std::string_view text) {
    requireShortEnough(text);
    return OdeLineReader(text).read();
}

} // namespace chaophone::equations
