#include "libphysics/text/Message.h"

#include <utility>

namespace chaophone {

Message::Message(Text text, std::vector<Message> arguments) : text_(text), arguments_(std::move(arguments)) {
    if (*text.context == '\0') {
        verbatim_ = std::exchange(text_, {}).source;
    }
}

std::string Message::english() const {
    return translated([](const Text& text) { return std::string(text.source); });
}

std::string Message::translated(const Translator& translate) const {

    // One pass, so that a "%2" inside an argument stays as the user typed it.
    const std::string pattern = text_.empty() ? verbatim_ : translate(text_);
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto slot = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && slot < arguments_.size()) {
            result += arguments_[slot].translated(translate);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

} // namespace chaophone
