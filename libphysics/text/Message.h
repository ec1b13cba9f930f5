#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace chaophone {

/// English words that the window looks up in its translations. Made with TR.
struct Text {
    const char* context = "";
    const char* source = "";

    [[nodiscard]] bool empty() const { return *source == '\0'; }
};

/// Marks words for lupdate, which is told of this macro in translations/CMakeLists.txt.
#define TR(context, source) (::chaophone::Text{context, source})

/// Owns words that are made at run time, which are never translated. Copies share them.
class TextStore {
public:
    /// Valid while any copy of the store lives. A Message made from it keeps the words for itself.
    Text keep(std::string words) {
        return {"", texts_.emplace_back(std::make_shared<const std::string>(std::move(words)))->c_str()};
    }

private:
    std::vector<std::shared_ptr<const std::string>> texts_;
};

/// A Text with its arguments %1 to %9 held apart, so that it can be translated before they are filled in.
/// A plain string converts to a Message that is never translated or searched for placeholders.
class Message {
public:
    using Translator = std::function<std::string(const Text&)>;

    Message() = default;
    Message(std::string verbatim) : verbatim_(std::move(verbatim)) {}
    Message(Text text, std::vector<Message> arguments = {});

    [[nodiscard]] bool empty() const { return text_.empty() && verbatim_.empty(); }
    [[nodiscard]] std::string english() const;
    [[nodiscard]] std::string translated(const Translator& translate) const;

private:
    Text text_;
    std::string verbatim_;
    std::vector<Message> arguments_;
};

/// A failure that a user is meant to read.
class Error : public std::runtime_error {
public:
    explicit Error(Text text, std::vector<Message> arguments = {}) : Error(Message(text, std::move(arguments))) {}
    explicit Error(Message message) : std::runtime_error(message.english()), message_(std::move(message)) {}

    [[nodiscard]] const Message& message() const { return message_; }

private:
    Message message_;
};

/// The request was wrong, and nothing was run.
class InputError : public Error {
public:
    using Error::Error;
};

/// The request was sound but failed on the way: a blow-up, a full disk.
class RunError : public Error {
public:
    using Error::Error;
};

} // namespace chaophone
