#pragma once

#include "libphysics/text/NumberFormat.h"
#include "tests/support/Experiments.h"

#include <QtGlobal>
#include <gtest/gtest.h>

#include <random>

namespace chaophone::test {

/// Draws a smooth system's settings from their whole ranges. Each case has its own seed, which a failure names.
class RandomSettings {
public:
    RandomSettings(const System& system, unsigned seed) : random_(seed), system_(system) {
        const Descriptor& descriptor = system.descriptor();
        const ParameterSpec* size = descriptor.findParameter("n");
        size_ = size != nullptr ? std::round(logUniform(size->range.min,
                                                        chance(0.9) ? 6 : size->mostInWindow.value_or(size->range.max)))
                                : 2;
        for (const ParameterSpec& spec : descriptor.parameters) {
            if (&spec == size) {
                values[spec.key] = formatExact(size_);
            } else if ((isPhysical(spec.role) || spec.role == Role::Ghost) && chance(spec.key == "step" ? 0.15 : 0.5)) {
                values[spec.key] = textFor(spec);
            }
        }
    }

    bool chance(double share) { return std::bernoulli_distribution(share)(random_); }
    double logUniform(double low, double high) {
        return std::exp(std::uniform_real_distribution(std::log(low), std::log(high))(random_));
    }

    /// Where the range reaches zero, sizes go down twelve decades from its end.
    double numberFor(const ParameterSpec& spec) {
        if (spec.kind == ParameterKind::Integer) {
            return std::round(
                logUniform(std::max(spec.range.min, 1.0), spec.key == "seed" ? 1e9 : std::max(size_, spec.range.min)));
        }
        if ((spec.allowsZero || spec.range.min <= 0) && chance(0.2)) {
            return 0;
        }
        const double size = logUniform(spec.range.min > 0 ? spec.range.min : 1e-12 * spec.range.max, spec.range.max);
        return roundToDigits(spec.range.min < 0 && chance(0.5) ? -size : size, 4);
    }

    template <class Items>
    const auto& oneOf(const Items& items) {
        return items[random_() % items.size()];
    }

    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(size_); }

    [[nodiscard]] std::string link() const {
        std::string query;
        for (const auto& [key, text] : values) {
            query.append(query.empty() ? "?" : "&").append(key).append("=").append(text);
        }
        return system_.descriptor().key + query;
    }

    std::map<std::string, std::string> values;

private:
    std::string textFor(const ParameterSpec& spec) {
        if (spec.kind == ParameterKind::Choice) {
            return oneOf(spec.choices).key;
        }
        std::vector<double> items(spec.kind == ParameterKind::List && chance(0.5) ? size() : 1);
        std::ranges::generate(items, [&] { return numberFor(spec); });
        return exactText(items);
    }

    std::mt19937 random_;
    const System& system_;
    double size_;
};

/// The time that so many steps take, so that every case is quick. Throws if the run fails before.
inline double timeOfSteps(const Experiment& experiment, std::int64_t steps) {
    const std::unique_ptr<Simulation> simulation = experiment.system().create(experiment.parameters());
    simulation->apply(Strike{});
    simulation->advance(1e11, steps);
    return roundToDigits(simulation->stepTime(), 3);
}

/// Calls `check` for `cases` draws, times CHAOPHONE_PROPERTY_FACTOR. A draw that is refused, or whose run fails with a
/// message, has kept its promise too; but most must get through. `check` gives false for one that it cannot judge.
template <class Check>
void forRandomSettings(const System& system, int cases, Check check) {
    cases *= std::max(qEnvironmentVariableIntValue("CHAOPHONE_PROPERTY_FACTOR"), 1);
    int judged = 0;
    for (int seed = 0; seed < cases; ++seed) {
        RandomSettings settings(system, static_cast<unsigned>(seed));
        SCOPED_TRACE("seed " + std::to_string(seed));
        try {
            judged += check(settings) ? 1 : 0;
        } catch (const Error& error) {
            EXPECT_NE(std::string(error.what()), "");
        }
    }
    EXPECT_GT(judged, cases / 2);
    std::cout << judged << " of " << cases << " cases judged\n";
}

} // namespace chaophone::test
