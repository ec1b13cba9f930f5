#include "libphysics/equations/xppaut/OdeStatements.h"

#include "libphysics/equations/language/Lexer.h"
#include "libphysics/equations/xppaut/OdeFormula.h"
#include "libphysics/text/Spelling.h"
#include <algorithm>
#include <utility>

namespace chaophone::equations {
namespace {

bool isOdeName(std::string_view text) {
    return !text.empty() && odeNameLength(text) == text.size();
}

/// Parted at commas and spaces, but not at the spaces round an equals sign.
std::vector<std::string> itemsOf(std::string_view list) {
    std::vector<std::string> items;
    for (const std::string& stretch : split(list, ',')) {
        bool isFirst = true;
        for (const std::string& word : split(stretch, ' ')) {
            if (word.empty()) {
                continue;
            }
            if (!std::exchange(isFirst, false) && (word.starts_with('=') || items.back().ends_with('='))) {
                items.back() += word;
            } else {
                items.push_back(word);
            }
        }
    }
    return items;
}

class OdeStatementReader {
public:
    OdeFile read(const std::vector<OdeLine>& lines) && {
        for (const OdeLine& line : lines) {
            line_ = &line;
            for (const std::string& statement : line.statements) {
                take(statement);
            }
        }
        return std::move(file_);
    }

private:
    void add(OdeKind kind, std::string name, std::string formula) {
        file_.statements.push_back({kind, line_, std::move(name), std::move(formula)});
    }
    void skip(std::string_view text) {
        file_.notice(*line_, TR("equations", "“%1” is no statement, and is skipped."), {excerpt(text)});
    }

    void take(std::string_view statement) {
        const std::size_t word = odeNameLength(statement);
        const std::string rest = tidied(statement.substr(word));
        if (statement.starts_with('@')) {
            takeOptions(statement.substr(1));
        } else if (const bool hasNumber = numberLength(rest) > 0 || rest.starts_with('-');
                   word > 0 && statement.substr(word).starts_with(' ') &&
                   (odeNameLength(rest) > 0 || (statement.starts_with('g') && hasNumber))) {
            takeList(statement, rest);
        } else if (const std::size_t equals = statement.find('=');
                   equals == std::string_view::npos || !takeEquality(replacedAll(statement.substr(0, equals), " ", ""),
                                                                     tidied(statement.substr(equals + 1)))) {
            skip(statement);
        }
    }

    void takeOptions(std::string_view list) {
        for (const std::string& item : itemsOf(list)) {
            const std::string value = item.substr(std::min(item.find('='), item.size() - 1) + 1);
            if (item.starts_with("total=") && numberLength(value) > 0) {
                add(OdeKind::Span, {}, value.substr(0, numberLength(value)));
            } else if (item.starts_with("meth") && value.starts_with('d') && !value.starts_with("do")) {
                file_.isMap = true;
            }
        }
    }

    void takeList(std::string_view statement, const std::string& list) {
        for (const std::string_view feature :
             {"global", "table", "wiener", "markov", "special", "volterra", "solve", "export"}) {
            if (statement.starts_with(feature.substr(0, feature.starts_with('s') ? 2 : 1))) {
                refuseOdeFeature(*line_, std::string(feature));
            }
        }
        if (const std::size_t equals = list.find('=');
            statement.starts_with('a') && equals != std::string::npos && isOdeName(tidied(list.substr(0, equals)))) {
            addFormula(OdeKind::Auxiliary, tidied(list.substr(0, equals)), list.substr(equals + 1));
            return;
        }
        if (std::string_view("pni").find(statement.front()) == std::string_view::npos) {
            skip(statement);
            return;
        }
        for (const std::string& item : itemsOf(list)) {
            if (const std::size_t name = odeNameLength(item); name > 0 && item.substr(name).starts_with('=')) {
                addValue(statement.starts_with('i') ? OdeKind::Start : OdeKind::Parameter, item.substr(0, name),
                         item.substr(name + 1));
            } else {
                skip(item);
            }
        }
    }

    void addValue(OdeKind kind, const std::string& name, const std::string& value) {
        const std::size_t sign = value.starts_with('-') || value.starts_with('+') ? 1 : 0;
        const std::size_t digits = numberLength(std::string_view(value).substr(sign));
        const std::string number =
            digits == 0 ? "0" : value.substr(0, sign + digits).substr(value.starts_with('+') ? 1 : 0);
        if (digits == 0 || sign + digits < value.size()) {
            file_.notice(*line_, TR("equations", "of “%1”, only the leading number counts, so %2 is %3."),
                         {excerpt(value), excerpt(name), excerpt(number)});
        }
        add(kind, name, number);
    }

    void addFormula(OdeKind kind, const std::string& name, const std::string& formula) {
        if (formula.find("int{") != std::string::npos || formula.find("int[") != std::string::npos) {
            refuseOdeFeature(*line_, "int{…} (an integral equation)");
        }
        add(kind, name, tidied(formula.substr(0, formula.find_last_not_of(" ,;") + 1)));
    }

    /// False if the left side means nothing.
    bool takeEquality(const std::string& left, const std::string& right) {
        const bool isDerived = left.starts_with('!');
        const std::string name = left.substr(isDerived ? 1 : 0, odeNameLength(left.substr(isDerived ? 1 : 0)));
        const std::string suffix = left.substr((isDerived ? 1 : 0) + name.size());
        if (left == "0") {
            refuseOdeFeature(*line_, "0 = … (an algebraic equation)");
        }
        if (name.empty()) {
            return false;
        }
        if (suffix.empty()) {
            addFormula(isDerived ? OdeKind::Derived : OdeKind::Fixed, name, right);
        } else if (suffix == "'" || suffix == "(t+1)") {
            file_.isMap = file_.isMap || suffix != "'";
            addFormula(OdeKind::Equation, name, right);
        } else if (suffix == "/dt" && name.starts_with('d') && isOdeName(name.substr(1))) {
            addFormula(OdeKind::Equation, name.substr(1), right);
        } else if (suffix == "(0)") {
            addValue(OdeKind::Start, name, right);
        } else {
            const std::vector<std::string> arguments = split(suffix.substr(1, suffix.size() - 2), ',');
            if (!suffix.starts_with('(') || !suffix.ends_with(')') || !std::ranges::all_of(arguments, isOdeName)) {
                return false;
            }
            addFormula(OdeKind::Function, name, right);
            file_.statements.back().arguments = arguments;
        }
        return true;
    }

    OdeFile file_;
    const OdeLine* line_ = nullptr;
};

} // namespace

void OdeFile::notice(const OdeLine& line, Text text, std::vector<Message> arguments) {
    constexpr std::size_t most = 40;
    if (notices.size() <= most) {
        notices.push_back({TR("equations", "line %1: %2"),
                           {std::to_string(line.number),
                            notices.size() < most ? Message(text, std::move(arguments))
                                                  : TR("equations", "more notices follow, and are left out.")}});
    }
}

OdeFile readOdeStatements(const std::vector<OdeLine>& lines) {
    return OdeStatementReader().read(lines);
}

void refuseOdeFeature(const OdeLine& line, const std::string& name) {
    throw Mistake(line.place, TR("equations", "Chaophone has nothing like XPPAUT's %1."), {name});
}

} // namespace chaophone::equations
