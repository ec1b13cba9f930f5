#pragma once

#include "libphysics/integrators/StepClock.h"
#include "libphysics/smooth/Rescaling.h"
#include "libphysics/system/SoundParameters.h"
#include "libphysics/system/System.h"

#include <array>
#include <cmath>
#include <numbers>

/// Lorenz's system (J. Atmos. Sci. 20 (1963) 130), made at run time. It has no energy, modes, damping or second-order
/// form, and none of its keys is one that a built-in system has, but for a `tau` that means something else.
///
///     ẋ = σ (y − x),   ẏ = x (ρ − z) − y,   ż = x y − β z        with σ = 10, β = 8 / 3 and time in units of tau
namespace chaophone::test::lorenz {

class Flow final : public Simulation {
public:
    Flow(const Parameters& parameters, double step) : rho_(parameters.number("rho")), tau_(parameters.number("tau")) {
        clock_.resize(step * tau_);
    }

    void apply(const Action& action) override {
        if (std::holds_alternative<Strike>(action)) {
            std::fill_n(state_.begin(), 3, 1);
        } else if (const auto* ghost = std::get_if<StartGhost>(&action)) {
            std::ranges::copy(std::array{state_[0] + ghost->offset, state_[1], state_[2]}, &state_[Ghost]);
            hasGhost_ = true;
        } else if (std::holds_alternative<StopGhost>(action)) {
            hasGhost_ = false;
        } else if (std::holds_alternative<StartTangent>(action)) {
            setTangent(std::array{0.6, 0.48, 0.64});
        }
    }

    bool advance(double time, std::int64_t mostSteps) override {
        for (std::int64_t due = clock_.stepsUntil(time, mostSteps); due > 0; --due) {
            state_ = after(clock_.size());
            clock_.tick(1);
            const std::span slopes = std::span(state_).subspan(Slopes);
            const int doublings = doublingsIn(slopes);
            halve(slopes, doublings);
            doublings_ += doublings;
        }
        return clock_.stepsUntil(time, 1) == 0;
    }

    void record(std::span<const double> times, std::span<const Channel> channels, std::span<double> rows) override {
        auto cell = rows.begin();
        for (const double time : times) {
            advance(time, std::numeric_limits<std::int64_t>::max());
            const State s = after(clock_.remainder(time));
            const double gap =
                hasGhost_ ? std::hypot(s[Ghost] - s[0], s[Ghost + 1] - s[1], s[Ghost + 2] - s[2]) : noValue;
            const double length = std::hypot(s[Slopes], s[Slopes + 1], s[Slopes + 2]);
            const std::array values{s[0], s[1], s[2], gap,
                                    length > 0 ? std::log(length) + doublings_ * std::numbers::ln2 : noValue};
            for (const Channel channel : channels) {
                *cell++ = channel.ofGhost ? s.at(Ghost + channel.group) : values.at(channel.group);
            }
        }
    }

    Tangent tangent(double time) override {
        const State now = after(clock_.remainder(time));
        return {{state_.begin() + Slopes, state_.end()},
                {now.begin() + Slopes, now.end()},
                doublings_,
                -(sigma + 1 + beta) * time / tau_};
    }

    void setTangent(std::span<const double> atStep) override {
        std::ranges::copy(atStep, &state_[Slopes]);
        doublings_ = 0;
    }

    Scene draw(double time, const Look& /*look*/) override {
        const State now = after(clock_.remainder(time));
        Pane pane{.bounds = {{-25, 0}, {25, 50}}, .unit = ""};
        if (hasGhost_) {
            pane.shapes.emplace_back(Disc{{now[Ghost], now[Ghost + 2]}, 1, {Ink::Ghost}});
        }
        pane.shapes.emplace_back(Disc{{now[0], now[2]}, 1, {Ink::Series}});
        return {{pane}};
    }

    void transfer(Archive& archive) override {
        clock_.transfer(archive);
        archive(state_, doublings_, hasGhost_);
    }

    [[nodiscard]] std::int64_t steps() const override { return clock_.steps(); }
    [[nodiscard]] double stepTime() const override { return clock_.time(); }
    [[nodiscard]] double stepSize() const override { return clock_.size(); }
    [[nodiscard]] double signalInterval(double /*outputInterval*/) const override { return clock_.size(); }
    [[nodiscard]] double largestEnergyError() const override { return 0; }

private:
    /// The point, its ghost and its tangent.
    using State = std::array<double, 9>;
    enum Part : std::size_t { Ghost = 3, Slopes = 6 };
    static constexpr double sigma = 10;
    static constexpr double beta = 8.0 / 3;

    [[nodiscard]] State ratesAt(const State& s) const {
        const auto [x, y, z, gx, gy, gz, dx, dy, dz] = s;
        return {sigma * (y - x),
                x * (rho_ - z) - y,
                x * y - beta * z,
                sigma * (gy - gx),
                gx * (rho_ - gz) - gy,
                gx * gy - beta * gz,
                sigma * (dy - dx),
                dx * (rho_ - z) - x * dz - dy,
                dx * y + x * dy - beta * dz};
    }

    /// By the classical Runge–Kutta method.
    [[nodiscard]] State after(double seconds) const {
        State end = state_;
        State trial = state_;
        for (const auto& [weight, next] : {std::pair{1.0 / 6, 0.5}, {1.0 / 3, 0.5}, {1.0 / 3, 1.0}, {1.0 / 6, 0.0}}) {
            const State rates = ratesAt(trial);
            for (std::size_t i = 0; i < end.size(); ++i) {
                end[i] += weight * seconds / tau_ * rates[i];
                trial[i] = state_[i] + next * seconds / tau_ * rates[i];
            }
        }
        return end;
    }

    double rho_;
    double tau_;
    StepClock clock_;
    State state_{};
    double doublings_ = 0;
    bool hasGhost_ = false;
};

class Lorenz final : public System {
public:
    explicit Lorenz(const std::string& name, double step = 0.005) : step_(step) {
        Descriptor& d = descriptor_;
        const auto words = [&](const std::string& text) { return d.ownTexts.keep(text); };
        d.key = "lorenz";
        d.name = d.summary = words(name);
        d.parameters = {{.key = "rho",
                         .label = words("Heating"),
                         .help = words("The Rayleigh number."),
                         .initial = 28.0,
                         .range = {0.1, 200},
                         .slider = SliderSpec{{1, 100}}},
                        {.key = "tau",
                         .label = words("Unit of time"),
                         .help = words("It is no damping."),
                         .unit = "s",
                         .initial = 1.0,
                         .range = {0.1, 10}},
                        pitchParameter(),
                        noteLengthParameter()};
        d.parameters[2].key = d.roles.pitch = "tone";
        d.parameters[3].key = d.roles.noteLength = "lasting";
        d.roles.damping.clear();
        d.strengthKey = "rho";
        d.restartsOnChange = true;

        for (const std::string axis : {"x", "y", "z"}) {
            d.channels.push_back({.key = axis, .label = words(axis), .byDefault = true});
        }
        d.channels.push_back({.key = d.roles.separation = "gap", .label = words("Gap"), .needs = Companion::Ghost});
        d.channels.push_back(
            {.key = d.roles.logGrowth = "stretch", .label = words("Stretch"), .needs = Companion::Tangent});
        d.charts = {{.key = "flow",
                     .title = words("Flow"),
                     .groups = {"x", "y", "z"},
                     .axis = words("x, y, z"),
                     .shownAtFirst = true},
                    {.key = "wings",
                     .title = words("Wings"),
                     .kind = ChartKind::Portrait,
                     .groups = {"x", "z"},
                     .shownAtFirst = true},
                    {.key = "parting",
                     .title = words("Parting"),
                     .groups = {"gap"},
                     .axis = words("Gap"),
                     .logarithmic = true,
                     .shownAtFirst = true}};
        d.measures = {{"exponent", words("Exponent"), "1/s", MeasureKind::Exponent, {"stretch"}}};
        d.defaultMap = [](const Parameters& /*parameters*/) {
            return MapSpec{{{{"rho", {1, 100}, 24}, {"tau", {0.5, 2}, 6}}, "exponent", 60, 20}};
        };
        d.section = {"z=27", "x", "y"};
        d.sounds = {{"height", words("Height"), "z", "z"}};
        d.highPassed = true;
        d.trails = {"x", "z"};
    }

    [[nodiscard]] const Descriptor& descriptor() const override { return descriptor_; }
    [[nodiscard]] std::unique_ptr<Simulation> create(const Parameters& p) const override {
        return std::make_unique<Flow>(p, step_);
    }
    [[nodiscard]] std::vector<DerivedValue> derive(const Parameters& /*parameters*/) const override {
        return {{descriptor_.name, std::string("RK4")}};
    }
    /// About the rate at which it circles a wing.
    [[nodiscard]] std::optional<double> fundamental(const Parameters& p) const override {
        return 1.32 / p.number("tau");
    }

private:
    Descriptor descriptor_;
    double step_;
};

} // namespace chaophone::test::lorenz
