#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace chaophone {

/// One formula in the language of the equations, over names whose values the caller has. One thread at a time.
class StandAloneFormula {
public:
    /// Throws an InputError that begins with `origin`, and marks the place.
    StandAloneFormula(const std::string& text, const std::string& origin);
    ~StandAloneFormula();

    /// Each once, in the order of their coming.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    double operator()(std::span<const double> valuesOfNames);

private:
    struct Code;
    std::vector<std::string> names_;
    std::unique_ptr<Code> code_;
};

} // namespace chaophone
