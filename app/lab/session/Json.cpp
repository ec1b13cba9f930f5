#include "app/lab/session/Json.h"

#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/NumberReader.h"
#include "libphysics/text/Spelling.h"
#include <QJsonDocument>
#include <QJsonParseError>
#include <QStringConverter>
#include <QStringDecoder>
#include <QtEndian>
#include <cmath>
#include <unordered_map>
#include <utility>

namespace chaophone {
namespace {

std::string lineAt(const QByteArray& text, qsizetype offset) {
    return std::to_string(text.left(offset).count('\n') + 1);
}

QByteArray asUtf8(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    QByteArray utf8 = text.toUtf8();
    if (decoder.hasError()) {
        throw InputError(TR("session", "line %1 is not Unicode text. If this is a session, save it as UTF-8."),
                         {lineAt(utf8, utf8.indexOf("\uFFFD"))});
    }
    return utf8;
}

/// Looks for what Qt's parser lets pass: deep nesting, and keys that are given twice.
void checkStructure(const QByteArray& text, std::vector<Message>& notices) {
    constexpr std::size_t mostNotices = 20;
    std::vector<std::unordered_map<std::string_view, qsizetype>> keysByDepth;
    qsizetype opening = 0;
    qsizetype closing = 0;
    bool quoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            quoted = !quoted;
            (quoted ? opening : closing) = at;
        } else if (quoted) {
            at += letter == '\\' ? 1 : 0;
        } else if (letter == '[' || letter == '{') {
            if (keysByDepth.emplace_back(); std::ssize(keysByDepth) > mostNesting) {
                throw InputError(TR("session", "line %1 is nested more than %2 deep."),
                                 {lineAt(text, at), std::to_string(mostNesting)});
            }
        } else if ((letter == ']' || letter == '}') && !keysByDepth.empty()) {
            keysByDepth.pop_back();
        } else if (letter == ':' && !keysByDepth.empty() && closing > opening && notices.size() < mostNotices) {
            const std::string_view key(text.data() + opening + 1, text.data() + closing);
            if (const qsizetype earlier = std::exchange(keysByDepth.back()[key], at); earlier > 0) {
                notices.push_back({TR("session", "“%1” is given twice. The one in line %2 has no effect."),
                                   {excerpt(key), lineAt(text, earlier)}});
            }
        }
    }
}

Message describe(const QJsonValue& value) {
    switch (value.type()) {
    case QJsonValue::Object:
        return TR("session", "a section in { }");
    case QJsonValue::Array:
        return TR("session", "a list in [ ]");
    case QJsonValue::Double:
        return formatExact(value.toDouble());
    case QJsonValue::Null:
    case QJsonValue::Undefined:
        return TR("session", "missing");
    default:
        return "“" + excerpt(value.toVariant().toString().toStdString()) + "”";
    }
}

} // namespace

QJsonObject parseJsonObject(const QByteArray& bytes, std::vector<Message>& notices) {
    if (bytes.size() > mostSessionBytes) {
        throw InputError(TR("session", "it is larger than 64 MiB, which no session is."));
    }
    const QByteArray text = asUtf8(bytes);
    if (text.trimmed().isEmpty()) {
        throw InputError(TR("session", "it is empty."));
    }
    checkStructure(text, notices);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        throw InputError(error.offset >= text.size() && !text.trimmed().endsWith('}')
                             ? TR("session", "it breaks off in line %1 (%2).")
                             : TR("session", "line %1 is not valid JSON (%2)."),
                         {lineAt(text, std::max(error.offset - 1, 0)), error.errorString().toStdString()});
    }
    if (!document.isObject()) {
        throw InputError(TR("session", "it is a list, but a session begins with {."));
    }
    return document.object();
}

void JsonPart::refuse(const Message& wanted) const {
    throw InputError(TR("session", "%1 is %2, but must be %3."), {path_, describe(value_), wanted});
}

QJsonObject JsonPart::object() const {
    if (!isMissing() && !value_.isObject()) {
        refuse(TR("session", "a section in { }"));
    }
    return value_.toObject();
}

JsonPart JsonPart::operator[](const QString& key) const {
    return {object().value(key), path_ + (path_.empty() ? "" : ".") + excerpt(key.toStdString())};
}

std::vector<JsonPart> JsonPart::items() const {
    if (!isMissing() && !value_.isArray()) {
        refuse(TR("session", "a list in [ ]"));
    }
    // Each part takes a hundred bytes, where its text may take two.
    constexpr qsizetype mostItems = 1'000'000;
    const QJsonArray list = value_.toArray();
    if (list.size() > mostItems) {
        refuse(TR("session", "no longer than a million items"));
    }
    std::vector<JsonPart> parts;
    for (const auto& item : list) {
        parts.emplace_back(item, path_ + "." + std::to_string(parts.size() + 1));
    }
    return parts;
}

QString JsonPart::text() const {
    if (value_.isDouble()) {
        return QString::fromStdString(formatExact(value_.toDouble()));
    }
    if (!isMissing() && !value_.isString()) {
        refuse(TR("session", "text in quotes, or a number"));
    }
    return value_.toString();
}

double JsonPart::number(double least, double most) const {
    double number = value_.toDouble(std::nan(""));
    try {
        number = value_.isString() ? readNumber(value_.toString().toStdString(), "") : number;
    } catch (const InputError&) {
        number = std::nan("");
    }
    if (std::isnan(number) || number < least || number > most) {
        refuse({TR("session", "a number from %1 to %2"), {formatExact(least), formatExact(most)}});
    }
    return number;
}

std::int64_t JsonPart::wholeNumber(double least, double most) const {
    const double whole = number(least, most);
    if (whole != std::floor(whole)) {
        refuse(TR("session", "a whole number"));
    }
    return static_cast<std::int64_t>(whole);
}

std::vector<double> JsonPart::unpacked() const {
    const auto bytes =
        QByteArray::fromBase64Encoding(value_.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    const auto size = static_cast<std::size_t>(bytes.decoded.size());
    if (!value_.isString() || !bytes || size % sizeof(double) != 0) {
        refuse(TR("session", "numbers packed in base64"));
    }
    std::vector<double> numbers(size / sizeof(double));
    if (!numbers.empty()) {
        qFromLittleEndian<quint64>(bytes.decoded.constData(), std::ssize(numbers), numbers.data());
    }
    return numbers;
}

QString packed(std::span<const double> numbers) {
    QByteArray bytes(static_cast<qsizetype>(numbers.size_bytes()), 0);
    if (!numbers.empty()) {
        qToLittleEndian<quint64>(numbers.data(), std::ssize(numbers), bytes.data());
    }
    return QString::fromLatin1(bytes.toBase64());
}

} // namespace chaophone
