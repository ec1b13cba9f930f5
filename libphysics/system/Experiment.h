#pragma once

#include "libphysics/system/System.h"

namespace chaophone {

/// A Setting that has been read: a value in range for a parameter, or a number for one item of a list.
struct Assignment {
    const ParameterSpec* spec = nullptr;
    Value value{};
    std::optional<std::size_t> item{};
};

/// A system with values for its parameters: the recipe of a run. A plain value, to copy between threads.
class Experiment {
public:
    /// With the default parameters. It shares a system that is in a std::shared_ptr; any other must outlive every copy.
    explicit Experiment(const System& system);
    /// With what a link or session of format 1 means by leaving a parameter out.
    static Experiment ofFormatOne(const System& system);

    [[nodiscard]] const System& system() const { return *system_; }
    [[nodiscard]] const Descriptor& descriptor() const { return system_->descriptor(); }
    [[nodiscard]] const Parameters& parameters() const { return parameters_; }
    /// The parameter in that role, if there is one and it is a number.
    [[nodiscard]] std::optional<double> number(RoleKey role) const;

    /// A copy with the settings applied in order, and checked together at the end. Throws an InputError.
    [[nodiscard]] Experiment with(const std::vector<Setting>& settings) const;

    /// What with() does once it has read the settings. Items come last, when the lengths of their lists are known.
    [[nodiscard]] Experiment assigned(std::span<const Assignment> assignments) const;

    /// A copy with other values, which are each in range. Throws an InputError if they don't go together.
    [[nodiscard]] Experiment withValues(Parameters values) const;

    /// A copy with one value changed, as from a form: indices and lists that no longer fit are cut to size.
    [[nodiscard]] Experiment adjusted(const ParameterSpec& spec, Value value) const;

    /// The system's time scale, rounded to 1, 2 or 5 times a power of ten.
    [[nodiscard]] double timeScale() const;

    bool operator==(const Experiment&) const = default;

private:
    Experiment(std::shared_ptr<const System> system, Parameters values)
        : system_(std::move(system)), parameters_(std::move(values)) {}

    void validate() const;

    std::shared_ptr<const System> system_;
    Parameters parameters_;
};

/// Whether a parameter with this role shapes the motion, and not just its picture, ghost or sound.
constexpr bool isPhysical(Role role) {
    return role == Role::Start || role == Role::Model || role == Role::Method;
}

/// Whether they give the same motion.
bool moveAlike(const Experiment& one, const Experiment& other);

/// The parameters in which two experiments on one system differ.
std::vector<const ParameterSpec*> differences(const Experiment& one, const Experiment& other);

/// Its values that differ from format 1's defaults.
std::vector<Setting> changedSettings(const Experiment& experiment);

/// Throws an InputError that offers the nearest name.
const ParameterSpec& specNamed(const Descriptor& descriptor, std::string_view key);

/// The settings, with those that they imply added after them.
std::vector<Setting> withImplied(const Descriptor& descriptor, std::vector<Setting> settings);

/// Throws an InputError that offers the nearest name.
const Preset& findPreset(const Descriptor& descriptor, std::string_view name);

/// The setting that switches its damping off, or none.
std::vector<Setting> withoutDamping(const Descriptor& descriptor);

/// The settings that release it from rest at these coordinates. It must have Roles::startCoordinates, or
/// be a typed Lagrangian.
std::vector<Setting> releaseFrom(const Descriptor& descriptor, const std::vector<double>& coordinates);

} // namespace chaophone
