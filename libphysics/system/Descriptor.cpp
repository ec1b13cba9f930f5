#include "libphysics/system/Descriptor.h"

#include <algorithm>

namespace chaophone {

const ParameterSpec* Descriptor::findParameter(std::string_view wanted) const {
    const auto found = std::ranges::find(parameters, wanted, &ParameterSpec::key);
    return found == parameters.end() ? nullptr : &*found;
}

bool Descriptor::hasChannel(RoleKey role) const {
    return std::ranges::count(channels, roles.*role, &ChannelGroup::key) > 0;
}

bool Descriptor::offers(Companion companion) const {
    return std::ranges::count(channels, companion, &ChannelGroup::needs) > 0;
}

void Descriptor::require(Companion companion) const {
    if (!offers(companion)) {
        throw InputError(companion == Companion::Ghost ? TR("lab", "%1 has no ghost. %2")
                                                       : TR("lab", "%1 has no Lyapunov exponent. %2"),
                         {key, whyNoTangent});
    }
}

Parameters Descriptor::defaults() const {
    Parameters result;
    for (const ParameterSpec& spec : parameters) {
        result.set(spec.key, spec.initial);
    }
    return result;
}

} // namespace chaophone
