#include "libphysics/equations/xppaut/OdeFormula.h"

#include "libphysics/equations/language/Lexer.h"
#include "libphysics/equations/language/Vocabulary.h"
#include "libphysics/text/Spelling.h"
#include <algorithm>

namespace chaophone::equations {
namespace {

/// On the scale of bindingOf().
constexpr int signBinding = 6;
constexpr int atomBinding = 8;

/// A formula in our language.
struct Piece {
    std::string text{};
    int binding = atomBinding;
    std::size_t depth = 0;   ///< Of its brackets.
    bool isPositive = false; ///< Plainly so.
};

/// XPPAUT has three levels, each read from left to right: + − |, then * / &, then powers and comparisons.
class OdeFormulaReader {
public:
    OdeFormulaReader(std::string_view text, Place line, const OdeNaming& naming)
        : rest_(text), line_(line), naming_(naming) {}

    std::string read() && {
        Piece whole = sum();
        if (!peek().empty()) {
            refuse();
        }
        return std::move(whole.text);
    }

private:
    std::string_view peek() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        return rest_;
    }

    [[noreturn]] void refuse() {
        throw peek().empty()
            ? Mistake(line_, TR("equations", "The formula ends too soon."))
            : Mistake(line_, TR("equations", "The formula cannot be read from “%1” on."), {excerpt(rest_)});
    }

    std::string_view takeAny(std::initializer_list<std::string_view> symbols) {
        const auto* found = std::ranges::find_if(
            symbols, [rest = peek()](std::string_view symbol) { return rest.starts_with(symbol); });
        rest_.remove_prefix(found != symbols.end() ? found->size() : 0);
        return found != symbols.end() ? *found : "";
    }

    void expect(std::string_view symbol) {
        if (takeAny({symbol}).empty()) {
            refuse();
        }
    }

    [[nodiscard]] Piece atLeast(int binding, Piece piece) const {
        return piece.binding >= binding ? std::move(piece) : call("", {std::move(piece)});
    }

    [[nodiscard]] Piece call(const std::string& function, const std::vector<Piece>& arguments) const {
        Piece whole{function + "(", atomBinding, 0,
                    function == "exp" || function == "cosh" || (function.empty() && arguments.front().isPositive)};
        for (const Piece& argument : arguments) {
            whole.text.append(&argument == arguments.data() ? "" : ", ").append(argument.text);
            whole.depth = std::max(whole.depth, argument.depth + 1);
        }
        requireShallow(whole.depth, line_);
        whole.text += ')';
        return whole;
    }

    [[nodiscard]] Piece operation(Piece left, std::string_view symbol, Piece right) const {
        if (symbol == "/" && !left.isPositive && !right.isPositive) {
            return call("div0", {std::move(left), std::move(right)});
        }
        const int binding = bindingOf(symbol);
        const bool goesOn = binding == bindingOf("+") || binding == bindingOf("*");
        const bool isPositive = left.isPositive && right.isPositive && (symbol == "+" || symbol == "*");
        left = atLeast(binding + (goesOn ? 0 : 1), std::move(left));
        right = atLeast(binding + 1, std::move(right));
        const std::string_view space = binding >= bindingOf("*") ? "" : " ";
        return {std::move(left.text.append(space).append(symbol).append(space).append(right.text)), binding,
                std::max(left.depth, right.depth), isPositive};
    }

    [[nodiscard]] Piece negated(Piece piece) const {
        piece = atLeast(signBinding + 1, std::move(piece));
        return {"-" + piece.text, signBinding, piece.depth};
    }

    Piece sum() {
        Piece whole = product();
        for (std::string_view symbol; !(symbol = takeAny({"+", "-", "|"})).empty();) {
            whole = operation(std::move(whole), symbol == "|" ? "or" : symbol, product());
        }
        return whole;
    }

    Piece product() {
        Piece whole = withSign(&OdeFormulaReader::power);
        for (std::string_view symbol; !(symbol = takeAny({"*", "/", "&"})).empty();) {
            whole = operation(std::move(whole), symbol == "&" ? "and" : symbol, withSign(&OdeFormulaReader::power));
        }
        return whole;
    }

    Piece withSign(Piece (OdeFormulaReader::*operand)()) {
        bool isNegative = false;
        for (std::string_view sign; !(sign = takeAny({"+", "-"})).empty();) {
            isNegative = isNegative != (sign == "-");
        }
        return isNegative ? negated((this->*operand)()) : (this->*operand)();
    }

    Piece power() {
        Piece whole = atom();
        for (std::string_view symbol; !(symbol = takeAny({"^", "**", "<=", ">=", "==", "!=", "<", ">"})).empty();) {
            whole = operation(std::move(whole), symbol == "**" ? "^" : symbol, withSign(&OdeFormulaReader::atom));
        }
        return whole;
    }

    std::vector<Piece> bracketed(bool isList) {
        expect("(");
        requireShallow(++open_, line_);
        std::vector<Piece> pieces;
        do {
            pieces.push_back(sum());
        } while (isList && !takeAny({","}).empty());
        expect(")");
        --open_;
        return pieces;
    }

    Piece choice() {
        std::vector<Piece> parts = bracketed(false);
        for (const std::string_view word : {"then", "else"}) {
            expect(word);
            parts.push_back(std::move(bracketed(false).front()));
        }
        return call("if", parts);
    }

    Piece called(const std::string& name) {
        const std::string ours = naming_(name, true);
        std::vector<Piece> arguments = bracketed(true);
        if (arguments.size() > 1 || ours != name) {
            return call(ours, arguments);
        }
        if (name == "heav" || name == "not") {
            return operation(std::move(arguments.front()), name == "heav" ? ">=" : "==", {"0"});
        }
        if (name == "ceil") {
            return negated(call("floor", {negated(std::move(arguments.front()))}));
        }
        return name == "erfc" ? operation({"1"}, "-", call("erf", arguments))
                              : call(name == "flr" ? "floor" : name, arguments);
    }

    Piece atom() {
        if (peek().starts_with('(')) {
            return std::move(bracketed(false).front());
        }
        const std::size_t digits = numberLength(rest_);
        const std::string word(rest_.substr(0, digits > 0 ? digits : odeNameLength(rest_)));
        if (word.empty()) {
            refuse();
        }
        rest_.remove_prefix(word.size());
        if (digits > 0) {
            return {word, atomBinding, 0, word.find_first_of("123456789") < word.find('e')};
        }
        if (word == "if") {
            return choice();
        }
        return peek().starts_with('(') ? called(word) : Piece{naming_(word, false)};
    }

    std::string_view rest_;
    Place line_;
    const OdeNaming& naming_;
    std::size_t open_ = 0;
};

} // namespace

std::string translateOdeFormula(std::string_view formula, Place line, const OdeNaming& naming) {
    return OdeFormulaReader(formula, line, naming).read();
}

std::size_t odeNameLength(std::string_view text) {
    return numberLength(text) > 0
               ? 0
               : std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_"), text.size());
}

} // namespace chaophone::equations
