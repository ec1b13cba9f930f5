#include "libphysics/system/Parameters.h"

#include "libphysics/text/Spelling.h"

#include <algorithm>
#include <stdexcept>

namespace chaophone {

void Parameters::set(std::string key, Value value) {
    Entries entries = values_ ? *values_ : Entries();
    const auto place = std::ranges::lower_bound(entries, key, {}, &Entries::value_type::first);
    if (place != entries.end() && place->first == key) {
        place->second = std::move(value);
    } else {
        entries.emplace(place, std::move(key), std::move(value));
    }
    values_ = std::make_shared<const Entries>(std::move(entries));
}

void Parameters::setAll(std::vector<std::pair<std::string, Value>> changes) {
    Entries entries = values_ ? *values_ : Entries();
    std::ranges::stable_sort(changes, {}, &Entries::value_type::first);
    const auto known = std::ssize(entries);
    for (auto& [key, value] : changes) {
        const auto place =
            std::ranges::lower_bound(entries.begin(), entries.begin() + known, key, {}, &Entries::value_type::first);
        if (place != entries.begin() + known && place->first == key) {
            place->second = std::move(value);
        } else if (std::ssize(entries) > known && entries.back().first == key) {
            entries.back().second = std::move(value);
        } else {
            entries.emplace_back(std::move(key), std::move(value));
        }
    }
    std::ranges::inplace_merge(entries, entries.begin() + known, {}, &Entries::value_type::first);
    values_ = std::make_shared<const Entries>(std::move(entries));
}

const Value* Parameters::find(std::string_view key) const {
    if (!values_) {
        return nullptr;
    }
    // Among a few, comparing lengths is quicker than ordering.
    const auto place = values_->size() < 64
                           ? std::ranges::find(*values_, key, &Entries::value_type::first)
                           : std::ranges::lower_bound(*values_, key, std::less<>(), &Entries::value_type::first);
    return place != values_->end() && place->first == key ? &place->second : nullptr;
}

const Value& Parameters::value(std::string_view key) const {
    const Value* found = find(key);
    if (found == nullptr) {
        throw std::logic_error("no parameter " + std::string(key));
    }
    return *found;
}

std::optional<double> Parameters::givenNumber(std::string_view key) const {
    const double* given = std::get_if<double>(&value(key));
    return given != nullptr ? std::optional(*given) : std::nullopt;
}

std::vector<double> Parameters::list(std::string_view key, std::size_t size) const {
    std::vector<double> items = std::get<std::vector<double>>(value(key));
    items.resize(size, items.size() == 1 ? items.front() : 0.0);
    return items;
}

Setting readSetting(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(TR("lab", "“%1” has no value. Write KEY=VALUE, as in energy=0.5."), {excerpt(text)});
    }
    return {std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

} // namespace chaophone
