#include "app/lab/io/ShellWords.h"

#include "app/lab/io/Encodings.h"
#include "app/lab/io/Pattern.h"
#include "libphysics/platform/Platform.h"
#include "libphysics/text/Spelling.h"
#include <algorithm>

namespace chaophone {
namespace {

/// Changes each separator of cells before what may begin a formula. At a word's end, that may be the next word's
/// minus sign.
template <class Change>
std::string withSeparatorsChanged(std::string text, Change change) {
    static const Pattern separator(R"([,;\t](?= *(?:[-=+@"]|\z)))");
    const std::vector<Pattern::Match> matches = separator.matchesIn(text);
    std::for_each(matches.rbegin(), matches.rend(),
                  [&](const Pattern::Match& match) { text.replace(match.begin, 1, change(match.groups[0])); });
    return text;
}

} // namespace

std::string shellLine(std::span<const std::string> words) {
    static const Pattern plain(R"(\A[A-Za-z0-9_./+\-][A-Za-z0-9_./+,:=@%\-]*\z)");
    std::vector<std::string> quoted;
    for (const std::string& word : words) {
        // Closing the quotes and opening them again changes nothing for the shell, and makes the cell text.
        const std::string text = withSeparatorsChanged(replacedAll(word, "'", R"('\'')"),
                                                       [](const std::string& separator) { return separator + "''"; });
        quoted.push_back(plain.occursIn(text) ? word : "'" + text + "'");
    }
    return joined(quoted, " ");
}

std::string lineToType(std::span<const std::string> words) {
    static const Pattern plain(R"(\A[A-Za-z0-9_/+\-][A-Za-z0-9_/+=\-]*\z)");
    std::vector<std::string> quoted;
    for (const std::string& word : words) {
        quoted.push_back(plain.occursIn(word) ? word : '"' + replacedAll(word, "\"", "\"\"") + '"');
    }
    return isWindows ? joined(quoted, " ") : shellLine(words);
}

std::string linkForComment(const std::string& link) {
    return withSeparatorsChanged(link, percentEncoded);
}

} // namespace chaophone
