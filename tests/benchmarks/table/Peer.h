#pragma once

#include <array>
#include <cstddef>
#include <functional>

namespace chaophone::test {

// The peer: Boost.odeint's controlled Runge–Kutta–Fehlberg 7(8), following one tangent of an undamped default system.

struct PeerResult {
    double energyError = 0;
    double exponent = 0;
};

/// It takes the tolerance and the duration.
using Peer = std::function<PeerResult(double, double)>;

/// For 4 or 32 masses.
[[gnu::visibility("default")]] Peer chainPeer(std::size_t masses);

[[gnu::visibility("default")]] Peer doublePendulumPeer(std::array<double, 4> start);

/// Ten links, on the dense equations.
[[gnu::visibility("default")]] Peer pendulumChainPeer();

/// Lorenz's system from (1, 0, 0), which has no energy.
[[gnu::visibility("default")]] Peer lorenzPeer(double rho);

} // namespace chaophone::test
