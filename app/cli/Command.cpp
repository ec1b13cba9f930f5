#include "app/cli/Command.h"

#include "libphysics/platform/Process.h"
#include "libphysics/system/Relevance.h"
#include "libphysics/text/Spelling.h"

#include <CLI/CLI.hpp>

namespace chaophone::cli {

Command::Command(const Invocation& call, const std::string& name, const std::string& summary,
                 const std::string& example)
    : call(call), console(call.console), name(name), parser(*call.program->add_subcommand(name, summary)) {
    parser.footer("Example:\n  chaophone-cli " + name + " " + example);
    parser.callback([this] {
        nameReplacedOptions();
        run();
    });
}

void Command::nameReplacedOptions() const {
    for (const CLI::Option* option : parser.get_options()) {
        for (const std::string& value : option->results()) {
            if (option->get_multi_option_policy() == CLI::MultiOptionPolicy::TakeLast &&
                value != option->results().back()) {
                console.tell(replacedByLater(option->get_name() + " " + excerpt(value)));
            }
        }
    }
}

Option::Option(Command& command, const std::string& name, const std::string& type, const std::string& help,
               unsigned use) {
    const bool isArgument = !name.starts_with('-');
    if (type.empty() && !isArgument) {
        option_ = command.parser.add_flag(name, help);
    } else if ((use & Repeated) != 0) {
        const auto take = [this, isFile = (use & InputFile) != 0](const std::vector<std::string>& words) {
            for (const std::string& word : words) {
                std::ranges::copy(isFile ? filesMeantBy(word) : std::vector{word}, std::back_inserter(all_));
            }
        };
        option_ = command.parser.add_option_function<std::vector<std::string>>(name, take, help)
                      ->allow_extra_args(isArgument)
                      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    } else {
        option_ = command.parser.add_option(name, last_, help);
    }
    option_->type_name(type)->required((use & Required) != 0);
    if ((use & Joined) != 0) {
        option_->multi_option_policy(CLI::MultiOptionPolicy::Join)->delimiter(',');
    }
    if ((use & InputFile) != 0) {
        command.inputs.emplace_back([this] { return all_.empty() ? std::vector{last_} : all_; });
    }
}

void Option::needs(const Option& other) {
    option_->needs(other.option_);
}

void Option::excludes(const Option& other) {
    option_->excludes(other.option_);
}

Option::operator bool() const {
    // A flag may be given as --header=false.
    return option_->count() > 0 && (option_->get_expected_min() > 0 || option_->as<bool>());
}

std::string Option::name() const {
    return option_->get_name();
}

std::vector<Setting> Option::settings() const {
    std::vector<Setting> settings(all_.size());
    std::ranges::transform(all_, settings.begin(), readSetting);
    return settings;
}

double Option::number(const std::string& unit, Range range, const std::string& usual) const {
    return std::get<double>(readValue({.key = name(), .unit = unit, .range = range}, text(usual)));
}

double Option::seconds(double least, const std::string& usual) const {
    return number("s", {least, longestRun}, usual);
}

std::size_t Option::count(std::size_t most, std::size_t usual) const {
    const ParameterSpec spec{.key = name(), .kind = ParameterKind::Integer, .range = {1, static_cast<double>(most)}};
    return *this ? static_cast<std::size_t>(std::get<double>(readValue(spec, last_))) : usual;
}

} // namespace chaophone::cli
