#pragma once

#include "app/lab/explore/Sweep.h"
#include "app/ui/charts/Figure.h"
#include <QString>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace chaophone::ui {

/// A sweep's results as they come in, coarse ones first, and their figure: a map, or with one axis a curve.
class MapGrid {
public:
    explicit MapGrid(std::shared_ptr<const Sweep> sweep);

    /// All points: those of the coarsest grid, then those that halve it, and so on.
    static std::vector<std::uint32_t> coarseToFine(const Sweep& sweep);

    void add(std::size_t point, const Cell& cell);

    [[nodiscard]] const Sweep& sweep() const { return *sweep_; }
    [[nodiscard]] bool isCurve() const { return sweep_->spec().axes.size() == 1; }
    [[nodiscard]] const std::optional<Cell>& cell(std::size_t point) const { return cells_[point]; }
    [[nodiscard]] bool hasDoubts() const { return !doubtful_.empty(); }

    // In the units of the figure.
    [[nodiscard]] QPointF placeOf(std::size_t point) const;
    [[nodiscard]] std::size_t pointAt(QPointF place) const;

    /// Reaches half a cell beyond the axis's ends.
    [[nodiscard]] Range extent(std::size_t axis) const;

    /// The axis that would have this extent, as far as its parameter can go.
    [[nodiscard]] SweepAxis axisFor(std::size_t axis, Range extent) const;

    [[nodiscard]] Figure figure() const;
    [[nodiscard]] std::vector<Key> readout(std::size_t point) const;

private:
    [[nodiscard]] const SweepAxis& axisOf(std::size_t axis) const { return sweep_->spec().axes[axis]; }
    [[nodiscard]] double toShown(std::size_t axis) const;
    [[nodiscard]] bool isLogarithmic() const;
    [[nodiscard]] Axis figureAxis(std::size_t axis) const;
    void drawMap(Figure& figure) const;
    void drawCurve(Figure& figure) const;
    void markDoubts(Figure& figure) const;

    std::shared_ptr<const Sweep> sweep_;
    std::size_t width_;
    std::size_t height_;
    std::vector<std::optional<Cell>> cells_;
    std::vector<std::uint32_t> doubtful_;
    std::vector<float> levels_; ///< What sets the colour. A coarse cell stands in for those that are still to come.
};

/// "q2", "Strike energy"
QString knobLabel(const Knob& knob);

} // namespace chaophone::ui
