#include "libphysics/Catalogue.h"

#include "libphysics/double_pendulum/DoublePendulumSystem.h"
#include "libphysics/equations/Equations.h"
#include "libphysics/fountain/FountainSystem.h"
#include "libphysics/fput/ChainSystem.h"
#include "libphysics/pendulum_chain/PendulumChainSystem.h"
#include "libphysics/text/Spelling.h"
#include <algorithm>

namespace chaophone {

const Catalogue& builtInSystems() {
    static const Catalogue systems{
        &fput::chainSystem(),
        &double_pendulum::doublePendulumSystem(),
        &pendulum_chain::pendulumChainSystem(),
        &fountain::fountainSystem(),
    };
    return systems;
}

const System& findSystem(const Catalogue& catalogue, std::string_view name) {
    std::vector<std::string> names;
    for (const System* system : catalogue) {
        names.push_back(system->descriptor().key);
    }
    for (const ShippedEquations& shipped : shippedEquations()) {
        if (std::ranges::count(names, shipped.name) == 0) {
            names.emplace_back(shipped.name);
        }
    }
    const std::size_t place = findName(name, names, TR("input", "There is no system “%1”."));
    return place < catalogue.size() ? *catalogue[place] : *shippedSystem(names[place]);
}

} // namespace chaophone
