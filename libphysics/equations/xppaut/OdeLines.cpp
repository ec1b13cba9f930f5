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

/// A sum of products of whole numbers and j.
std::optional<long> indexValue(std::string_view formula, long j) {
    double sum = 0;
    for (const std::string& term : split(replacedAll(replacedAll(formula, " ", ""), "-", "+-1*"), '+')) {
        double product = term.empty() ? 0 : 1;
        for (const std::string& factor : term.empty() ? std::vector<std::string>() : split(term, '*')) {
            long number = j;
            if (factor != "j" &&
                (factor.empty() || std::from_chars(factor.data(), factor.data() + factor.size(), number).ptr !=
                                       factor.data() + factor.size())) {
                return std::nullopt;
            }
            product *= static_cast<double>(number);
        }
        sum += product;
    }
    return std::abs(sum) < 1e9 ? std::optional(std::lround(sum)) : std::nullopt;
}

struct Indices {
    long first = 0;
    long last = 0;
};

std::optional<Indices> indicesIn(std::string_view statement, Place place) {
    const std::size_t open = statement.find('[');
    const std::string_view inner =
        open == std::string_view::npos ? "" : statement.substr(open + 1, statement.find(']', open) - open - 1);
    const std::size_t dots = inner.find("..");
    if (dots == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<long> first = indexValue(inner.substr(0, dots), 0);
    const std::optional<long> last = indexValue(inner.substr(dots + 2), 0);
    if (!first || !last || *first > *last) {
        throw Mistake(place, TR("equations", "An array goes from one whole number up to another, as in [1..9]."));
    }
    return Indices{*first, *last};
}

std::string withIndex(std::string_view statement, long j, Place place) {
    std::string result;
    for (std::size_t open = 0; (open = statement.find('[')) != std::string_view::npos;) {
        const std::size_t close = statement.find(']', open);
        const std::string_view inner = statement.substr(open + 1, close - open - 1);
        const std::optional<long> value = inner.find("..") != std::string_view::npos ? j : indexValue(inner, j);
        if (close == std::string_view::npos || !value) {
            throw Mistake(place, TR("equations", "“%1” is not an index such as j-1."), {excerpt(inner)});
        }
        result.append(statement.substr(0, open))
            .append(*value < 0 ? "(" : "")
            .append(std::to_string(*value))
            .append(*value < 0 ? ")" : "");
        statement.remove_prefix(close + 1);
    }
    return result.append(statement);
}

class OdeLineReader {
public:
    explicit OdeLineReader(std::string_view text) : text_(text) {}

    std::vector<OdeLine> read() && {
        std::vector<OdeLine> lines;
        for (std::size_t number = 1; offset_ < text_.size(); number += lines.back().height) {
            OdeLine& line = lines.emplace_back(OdeLine{.place = {offset_, 1}, .number = number});
            std::string statement = takeStatement(line);
            while (statement.ends_with('\\')) {
                statement.pop_back();
                statement += takeStatement(line);
                ++line.height;
            }
            if (statement.starts_with('d') && odeNameLength(statement) == statement.size()) {
                break;
            }
            expand(statement, line);
        }
        return lines;
    }

private:
    /// Without its comment.
    std::string takeStatement(OdeLine& line) {
        const std::size_t end = std::min(text_.find_first_of("\r\n", offset_), text_.size());
        const std::string whole = tidied(text_.substr(offset_, end - offset_));
        offset_ = std::min(end + (text_.substr(end).starts_with("\r\n") ? 2 : 1), text_.size());
        if (whole.starts_with('%')) {
            // Between such a line and the next with a per cent sign, every line is an array.
            block_ = whole.starts_with("%[") ? indicesIn(whole, line.place) : std::nullopt;
        }
        const std::size_t mark =
            whole.starts_with('%') || whole.starts_with('"') ? 0 : std::min(whole.find('#'), whole.size());
        line.comment = tidied(whole.substr(std::min(whole.find_first_not_of("#%\"", mark), whole.size())));
        return lowered(tidied(whole.substr(0, mark)));
    }

    void expand(const std::string& statement, OdeLine& line) {
        if (statement.empty()) {
            return;
        }
        const std::optional<Indices> own = indicesIn(statement, line.place);
        const std::optional<Indices> indices = own ? own : block_;
        if (!indices) {
            line.statements.push_back(statement);
            return;
        }
        expandedBytes_ +=
            static_cast<double>(indices->last - indices->first + 1) * static_cast<double>(statement.size());
        if (expandedBytes_ > mostTextBytes) {
            throw Mistake(line.place,
                          TR("equations", "With its arrays written out, the text is longer than the limit of 1 MiB."));
        }
        for (long j = indices->first; j <= indices->last; ++j) {
            line.statements.push_back(withIndex(statement, j, line.place));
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
