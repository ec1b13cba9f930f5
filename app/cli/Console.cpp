#include "app/cli/Console.h"

#include <chrono>
#include <ostream>

namespace chaophone::cli {

void Console::tell(const Message& message) const {
    clearProgress();
    err << "chaophone-cli: " << message.english() << '\n';
}

Watch Console::watch() const {
    Watch watch{.stop = interrupt, .onNotice = [this](const Message& notice) { tell(notice); }};
    if (errIsTerminal) {
        using namespace std::chrono_literals;
        watch.onProgress = [this, next = std::chrono::steady_clock::now() + 500ms](double fraction) mutable {
            if (const auto now = std::chrono::steady_clock::now(); now >= next) {
                next = now + 200ms;
                err << static_cast<int>(100 * fraction) << " %\r" << std::flush;
            }
        };
    }
    return watch;
}

void Console::clearProgress() const {
    if (errIsTerminal) {
        err << "     \r" << std::flush;
    }
}

Output::Output(const Console& console, const std::string& path) : console_(console) {
    if (QString::fromStdString(path).toStdString() != path) {
        throw InputError(TR("cli", "The name after -o is not valid UTF-8."));
    }
    if (!path.empty() && path != "-") {
        file_.emplace(QString::fromStdString(path));
    }
}

void Output::write(std::string_view bytes) {
    if (file_) {
        file_->write(bytes);
        return;
    }
    console_.clearProgress();
    if (!(console_.out << bytes << std::flush)) {
        throw RunError(TR("cli", "Cannot write to standard output."));
    }
}

void Output::finish() {
    console_.clearProgress();
    if (file_) {
        file_->commit();
    }
}

} // namespace chaophone::cli
