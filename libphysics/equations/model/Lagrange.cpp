#include "libphysics/equations/model/Lagrange.h"

#include "libphysics/equations/graph/Derivative.h"

namespace chaophone::equations {

namespace {

/// Gaussian elimination on the upper triangle of a symmetric matrix. It gives the pivots, and `sides` the solution.
Nodes solveSymmetric(Graph& graph, Nodes matrix, Nodes& sides) {
    const std::size_t size = sides.size();
    Nodes pivots;
    for (std::size_t k = 0; k < size; ++k) {
        pivots.push_back(matrix[k * size + k]);
        const Node inverse = graph.divide(Graph::one, pivots.back());
        for (std::size_t i = k + 1; i < size; ++i) {
            const Node factor = graph.multiply(matrix[k * size + i], inverse);
            for (std::size_t j = i; j < size; ++j) {
                matrix[i * size + j] =
                    graph.subtract(matrix[i * size + j], graph.multiply(factor, matrix[k * size + j]));
            }
            sides[i] = graph.subtract(sides[i], graph.multiply(factor, sides[k]));
        }
    }
    for (std::size_t k = size; k-- > 0;) {
        for (std::size_t j = k + 1; j < size; ++j) {
            sides[k] = graph.subtract(sides[k], graph.multiply(matrix[k * size + j], sides[j]));
        }
        sides[k] = graph.multiply(sides[k], graph.divide(Graph::one, pivots[k]));
    }
    return pivots;
}

} // namespace

void deriveMotion(Model& model, Node lagrangian, const Nodes& forces, Place place) {
    Graph& graph = model.graph;
    const std::size_t size = forces.size();
    const Nodes state = model.ofVariables(&Variable::node);
    const std::span coordinates = std::span(state).first(size);
    const std::span rates = std::span(state).last(size);

    Mechanics mechanics{place, lagrangian};
    for (const Node rate : rates) {
        mechanics.momenta.push_back(partial(graph, lagrangian, rate));
    }
    mechanics.masses.resize(size * size);
    for (std::size_t j = 0; j < size; ++j) {
        const Nodes column = derivatives(graph, std::span(mechanics.momenta).first(j + 1), {{rates[j], Graph::one}});
        for (std::size_t i = 0; i <= j; ++i) {
            mechanics.masses[i * size + j] = mechanics.masses[j * size + i] = column[i];
        }
    }

    // How the momenta would change with no acceleration.
    Direction coasting = directionOf(coordinates, rates);
    coasting[model.time] = Graph::one;
    Nodes sides = derivatives(graph, mechanics.momenta, coasting);
    mechanics.power = graph.make(Op::Negate, partial(graph, lagrangian, model.time));
    for (std::size_t i = 0; i < size; ++i) {
        const Node force = graph.subtract(forces[i], graph.multiply(model.drag, mechanics.momenta[i]));
        sides[i] = graph.subtract(graph.add(partial(graph, lagrangian, coordinates[i]), force), sides[i]);
        mechanics.power = graph.add(mechanics.power, graph.multiply(force, rates[i]));
        mechanics.visViva = graph.add(mechanics.visViva, graph.multiply(mechanics.momenta[i], rates[i]));
    }

    mechanics.pivots = solveSymmetric(graph, mechanics.masses, sides);
    for (std::size_t i = 0; i < size; ++i) {
        model.variables[size + i].change = sides[i];
    }
    model.energy = graph.subtract(mechanics.visViva, lagrangian);
    model.mechanics = std::move(mechanics);
}

} // namespace chaophone::equations
