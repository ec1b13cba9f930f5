#include "app/lab/io/ListFile.h"

#include "libphysics/text/Message.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

namespace chaophone {

std::string readListFile(const QString& path) {
    constexpr qsizetype mostCharacters = 1 << 23;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(TR("sweep", "Cannot open “%1”: %2."), {path.toStdString(), file.errorString().toStdString()});
    }
    QString text = QTextStream(&file).read(mostCharacters + 1);
    if (text.size() > mostCharacters) {
        throw InputError(TR("lab", "“%1” is too long for a list: the most is %2 characters."),
                         {path.toStdString(), std::to_string(mostCharacters)});
    }
    static const QRegularExpression decoration(R"(#[^\r\n]*|["\[\]])");
    static const QRegularExpression lineEnd(R"(\h*[\r\n]\s*)");
    QStringList lines = text.remove(decoration).trimmed().split(lineEnd, Qt::SkipEmptyParts);
    // A heading is a name, and pi, inf and nan are values, right or wrong.
    static const QRegularExpression heading(R"(^(?!(?:pi|π|inf|nan)\b)\p{L})",
                                            QRegularExpression::CaseInsensitiveOption);
    while (lines.size() > 1 && heading.match(lines.front()).hasMatch()) {
        lines.removeFirst();
    }
    if (lines.isEmpty()) {
        throw InputError(TR("lab", "“%1” holds no values."), {path.toStdString()});
    }
    // Semicolons between the lines make a comma within one the decimal mark.
    const bool isWrapped = lines.front().endsWith(',') || lines.front().endsWith(';');
    return lines.join(isWrapped ? ' ' : ';').toStdString();
}

} // namespace chaophone
