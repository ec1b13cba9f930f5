#include "libphysics/fput/Chain.h"

#include "libphysics/fput/Springs-inl.h"
#include "libphysics/smooth/SmoothDescriptor.h"

#include <cmath>
#include <numbers>

namespace chaophone::fput {
namespace {

/// sin(π turn / half), reduced in whole numbers first so that equal angles give equal bits and nodes are exactly 0.
double sineOfFraction(std::size_t turn, std::size_t half) {
    turn %= 2 * half;
    const double sign = turn < half ? 1 : -1;
    turn %= half;
    return sign *
           std::sin(std::numbers::pi * static_cast<double>(std::min(turn, half - turn)) / static_cast<double>(half));
}

template <class Ask>
double withSprings(const Chain& chain, Ask ask) {
    return chain.isToda ? ask(HWY_NAMESPACE::TodaSprings(chain)) : ask(HWY_NAMESPACE::PolynomialSprings(chain));
}

} // namespace

Chain Chain::from(const Parameters& parameters) {
    const bool isToda = parameters.word("law") == "toda";
    return {.size = parameters.count("n"),
            .mass = parameters.number("mass"),
            .k = parameters.number("k"),
            .k2 = parameters.number("k2"),
            .k3 = isToda ? 0 : parameters.number("k3"),
            .drag = dragRate(parameters),
            .isToda = isToda,
            .isRing = parameters.word("ends") == "periodic"};
}

double Chain::tension(double stretch) const {
    return withSprings(*this, [=](const auto& springs) { return springs.tension(stretch); });
}

double Chain::springEnergy(double stretch) const {
    return withSprings(*this, [=](const auto& springs) { return springs.energy(stretch); });
}

double Chain::stiffness(double stretch) const {
    return withSprings(
        *this, [=](const auto& springs) { return springs.tension(HWY_NAMESPACE::Dual<double>{stretch, 1}).slope; });
}

double Chain::angularFrequency(std::size_t mode) const {
    return 2 * std::sqrt(k / mass) *
           (isRing ? sineOfFraction((mode + 1) / 2, size) : sineOfFraction(mode, 2 * (size + 1)));
}

std::vector<double> Chain::modeShape(std::size_t mode) const {
    std::vector<double> shape(size);
    if (isRing) {
        const std::size_t waves = (mode + 1) / 2;
        const double height = std::sqrt((2 * waves == size ? 1 : 2) / static_cast<double>(size));
        for (std::size_t j = 0; j < size; ++j) {
            shape[j] = height * sineOfFraction(4 * waves * j + mode % 2 * size, 2 * size);
        }
        return shape;
    }
    const double amplitude = std::sqrt(2 / static_cast<double>(size + 1));
    for (std::size_t j = 0; j < size; ++j) {
        shape[j] = amplitude * sineOfFraction(mode * (j + 1), size + 1);
    }
    return shape;
}

} // namespace chaophone::fput
