#include "app/lab/io/ShellWords.h"

#include "libphysics/text/Spelling.h"

#include <QRegularExpression>

namespace chaophone {

std::string shellLine(std::span<const std::string> words) {
    static const QRegularExpression plain(R"(\A[\w./+-][\w./+,:=@%-]*\z)");
    std::vector<std::string> quoted;
    for (const std::string& word : words) {
        quoted.push_back(plain.match(QString::fromStdString(word)).hasMatch()
                             ? word
                             : std::string("'").append(replacedAll(word, "'", R"('\'')")).append("'"));
    }
    return joined(quoted, " ");
}

} // namespace chaophone
