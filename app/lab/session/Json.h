#pragma once

#include "libphysics/text/Message.h"
#include <QJsonArray>
#include <QJsonObject>
#include <span>

namespace chaophone {

// JSON from files that anyone may have edited. Each of these throws an InputError that says what is wrong, and where.

inline constexpr qsizetype mostSessionBytes = 64 << 20;
inline constexpr int mostNesting = 64;

/// From UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. Of a key that is given twice the last counts, with
/// a notice.
QJsonObject parseJsonObject(const QByteArray& bytes, std::vector<Message>& notices);

/// A value with its path in the file, as in "run.actions.2.time".
class JsonPart {
public:
    JsonPart(QJsonValue value, std::string path) : value_(std::move(value)), path_(std::move(path)) {}

    [[nodiscard]] bool isMissing() const { return value_.isUndefined() || value_.isNull(); }
    [[nodiscard]] const QJsonValue& value() const { return value_; }

    /// A missing object has only missing members, and a missing list no items.
    [[nodiscard]] JsonPart operator[](const QString& key) const;
    [[nodiscard]] QJsonObject object() const;
    [[nodiscard]] std::vector<JsonPart> items() const;

    /// Empty if missing. A number gives its digits.
    [[nodiscard]] QString text() const;

    /// It may stand in quotes.
    [[nodiscard]] double number(double least, double most) const;
    [[nodiscard]] std::int64_t wholeNumber(double least, double most) const;

    /// The numbers that packed() was given.
    [[nodiscard]] std::vector<double> unpacked() const;

    [[noreturn]] void refuse(const Message& wanted) const;

private:
    QJsonValue value_;
    std::string path_;
};

/// Little-endian doubles in base64. JSON's own numbers would lose −0 and NaN, and take twice the room.
QString packed(std::span<const double> numbers);

} // namespace chaophone
