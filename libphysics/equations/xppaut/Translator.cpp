#include "libphysics/equations/xppaut/Translator.h"

#include "libphysics/equations/language/Vocabulary.h"
#include "libphysics/equations/xppaut/OdeFormula.h"
#include "libphysics/equations/xppaut/OdeStatements.h"
#include "libphysics/text/Spelling.h"
#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

namespace chaophone::equations {
namespace {

class Translator {
public:
    explicit Translator(std::string_view ode) : lines_(odeLinesOf(ode)), file_(readOdeStatements(lines_)) {}

    std::pair<std::string, std::vector<Message>> translate() && {
        declare();
        nameColumns();
        renameReserved();
        std::string text;
        auto statement = file_.statements.begin();
        for (const OdeLine& line : lines_) {
            std::vector<std::string> parts;
            std::string comment = line.comment;
            for (; statement != file_.statements.end() && statement->line == &line; ++statement) {
                if (statement->kind == OdeKind::Span) {
                    comment = "span: " + statement->formula;
                } else if (std::string part = translated(*statement); !part.empty()) {
                    parts.push_back(std::move(part));
                }
            }
            text += joined(parts, "; ");
            text.append(comment.empty() || parts.empty() ? "" : "  ")
                .append(comment.empty() ? "" : "# ")
                .append(comment)
                .append(line.height, '\n');
        }
        return {std::move(text), std::move(file_.notices)};
    }

private:
    void declare() {
        for (const OdeStatement& statement : file_.statements) {
            taken_.insert(statement.name);
            taken_.insert(statement.arguments.begin(), statement.arguments.end());
            if (statement.kind == OdeKind::Start) {
                lastStarts_[statement.name] = &statement;
            } else if (statement.kind != OdeKind::Auxiliary && statement.kind != OdeKind::Span) {
                declared_.emplace(statement.name, &statement);
            }
        }
    }

    std::string unusedName(const std::string& wanted) {
        std::string name = wanted;
        for (int& count = tries_[wanted]; !taken_.insert(name).second;) {
            name = wanted + std::to_string(++count + 1);
        }
        return name;
    }

    [[nodiscard]] std::optional<OdeKind> kindOf(const std::string& name) const {
        const auto found = declared_.find(name);
        return found != declared_.end() ? std::optional(found->second->kind) : std::nullopt;
    }

    /// A column keeps its name, and whatever else has that name gives way, unless it is a variable.
    void nameColumns() {
        std::set<std::string> shown;
        for (OdeStatement& statement : file_.statements) {
            if (statement.kind != OdeKind::Auxiliary) {
                continue;
            }
            const std::optional<OdeKind> other = kindOf(statement.name);
            if (other == OdeKind::Equation || statement.name == "t" || !shown.insert(statement.name).second) {
                statement.name = unusedName(statement.name + "_aux");
            } else if ((other == OdeKind::Fixed || other == OdeKind::Derived) && statement.formula == statement.name) {
                ownColumns_.insert(std::exchange(statement.name, {}));
            } else if (isReserved(statement.name)) {
                statement.name = unusedName(statement.name + "_");
            } else if (other && other != OdeKind::Parameter) {
                renamed_[statement.name] = unusedName(statement.name + "_");
            }
        }
    }

    void renameReserved() {
        const auto rename = [&](const std::string& name) {
            if (isReserved(name) && name != "t" && !renamed_.contains(name)) {
                renamed_[name] = unusedName(name + "_");
            }
        };
        for (const auto& [name, statement] : declared_) {
            rename(name);
            std::ranges::for_each(statement->arguments, rename);
        }
    }

    [[nodiscard]] std::string ourName(const std::string& name) const {
        const auto found = renamed_.find(name);
        return found != renamed_.end() ? found->second : name;
    }

    std::string formulaOf(const OdeStatement& statement) {
        std::set<std::string> stale;
        const auto naming = [&](const std::string& name, bool isCall) {
            constexpr std::array<std::string_view, 5> rewritten{"heav", "not", "flr", "ceil", "erfc"};
            const std::optional<OdeKind> kind = kindOf(name);
            if (isCall && kind != OdeKind::Function) {
                if (builtInFunction(name) == nullptr && std::ranges::count(rewritten, name) == 0) {
                    refuseOdeFeature(*statement.line, excerpt(name) + "(…)");
                }
                return name;
            }
            if (statement.kind == OdeKind::Fixed && kind == OdeKind::Fixed && declared_.at(name) > &statement &&
                stale.insert(name).second) {
                file_.notice(
                    *statement.line,
                    TR("equations",
                       "“%1” is defined only later. It gets its present value here, where XPPAUT reads a stale one."),
                    {excerpt(name)});
            }
            return ourName(name);
        };
        return translateOdeFormula(statement.formula, statement.line->place, naming);
    }

    std::string translated(const OdeStatement& statement) {
        const std::string name = ourName(statement.name);
        std::vector<std::string> arguments(statement.arguments.size());
        switch (statement.kind) {
        case OdeKind::Parameter:
            return name + " = " + statement.formula;
        case OdeKind::Start:
            if (kindOf(statement.name) != OdeKind::Equation) {
                file_.notice(*statement.line, TR("equations", "“%1” is no variable, so its start is skipped."),
                             {excerpt(statement.name)});
                return {};
            }
            return lastStarts_.at(statement.name) == &statement ? name + "(0) = " + statement.formula : "";
        case OdeKind::Equation:
            return (file_.isMap ? "next " + name : name + "'") + " = " + formulaOf(statement);
        case OdeKind::Function:
            std::ranges::transform(statement.arguments, arguments.begin(),
                                   [this](const std::string& argument) { return ourName(argument); });
            return name + "(" + joined(arguments, ", ") + ") = " + formulaOf(statement);
        case OdeKind::Auxiliary:
            return name.empty() ? "" : "channel " + statement.name + " = " + formulaOf(statement);
        default:
            return (ownColumns_.contains(statement.name) ? "channel " : "") + name + " = " + formulaOf(statement);
        }
    }

    std::vector<OdeLine> lines_;
    OdeFile file_;
    std::map<std::string, const OdeStatement*> declared_;
    std::map<std::string, const OdeStatement*> lastStarts_;
    std::map<std::string, std::string> renamed_;
    std::map<std::string, int> tries_;
    std::set<std::string> taken_;
    std::set<std::string> ownColumns_; ///< Fixed quantities that are shown under their own names.
};

} // namespace

std::pair<std::string, std::vector<Message>> translateXppaut(std::string_view ode) {
    return Translator(ode).translate();
}

} // namespace chaophone::equations
