#include "app/ui/charts/figure/PlotCanvas.h"

#include "app/ui/base/Lettering.h"
#include "app/ui/charts/figure/ChartFrame.h"
#include "app/ui/charts/figure/FigurePainter.h"
#include "app/ui/charts/figure/Ticks.h"

#include <qcustomplot.h>

namespace chaophone::ui {
namespace {

/// Lets a function paint on one of the plot's layers.
class PaintedLayer final : public QCPLayerable {
public:
    PaintedLayer(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer), paint_(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
    void draw(QCPPainter* painter) override { paint_(*painter); }

private:
    std::function<void(QPainter&)> paint_;
};

void styleAxis(QCPAxis& axis) {
    axis.setBasePen(QPen(theme().line, 0));
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelColor(theme().muted);
    axis.setTickLabelFont(smallFont());
    axis.setTickLabelPadding(4);
    axis.grid()->setPen(QPen(theme().grid, 0));
    axis.grid()->setZeroLinePen(QPen(theme().line, 0));
    axis.setTicker(QSharedPointer<QCPAxisTickerText>::create());
}

void showAxis(QCPAxis& shown, const Axis& axis, int length, int leastGap, int keptClear = 0) {
    shown.setScaleType(axis.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    shown.setRange(axis.range.min, axis.range.max);
    auto& ticker = static_cast<QCPAxisTickerText&>(*shown.ticker());
    ticker.clear();
    for (const Tick& tick : ticksOf(axis, length, scaled(leastGap))) {
        ticker.addTick(tick.value,
                       AxisMap(axis, length, 0).pixelOf(tick.value) < keptClear - 1 ? QString() : tick.label);
    }
}

} // namespace

class PlotCanvas::Widget final : public QCustomPlot {
public:
    Widget(const PlotContent& content, QWidget* parent) : QCustomPlot(parent), content_(content) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setAttribute(Qt::WA_OpaquePaintEvent);
        setFocusPolicy(Qt::NoFocus);
        setBackground(theme().panel);
        axisRect()->setAutoMargins(QCP::msNone);
        axisRect()->setMargins(chartMargins());
        axisRect()->setMinimumSize(0, 0);
        styleAxis(*xAxis);
        styleAxis(*yAxis);

        new PaintedLayer(this, "main", [this](QPainter& painter) {
            const Figure& figure = content_.figure;
            if (!figure.waiting.isEmpty()) {
                paintHeading(painter, rect().marginsRemoved(chartMargins()), {figure.heading.title});
                paintWaiting(painter, dataArea(), figure.waiting);
                return;
            }
            const FigurePainter inside(figure, dataArea());
            inside.paintData(painter, std::nullopt);
            inside.paintMarkers(painter);
            paintHeading(painter, rect().marginsRemoved(chartMargins()), figure.heading);
            paintAxisTitles(painter, dataArea(), titleOf(figure.x), titleOf(figure.y));
            if (figure.above) {
                paintAxisAbove(painter, dataArea(), *figure.above);
            }
        });
        // A buffer of its own would be cleared and blended in every frame, nearly always empty.
        layer("overlay")->setMode(QCPLayer::lmLogical);
        connect(this, &QCustomPlot::beforeReplot, this, [this] {
            const QRect area = dataArea();
            xAxis->setVisible(content_.figure.waiting.isEmpty());
            yAxis->setVisible(xAxis->visible());
            axisRect()->setMargins(
                {area.left(), area.top(), rect().right() - area.right(), rect().bottom() - area.bottom()});
            // A long title reaches back under the axis, where it takes the place of the last labels.
            const int overlap = widthOf(smallFont(), titleOf(content_.figure.x)) - chartMargins().right() + scaled(22);
            showAxis(*xAxis, content_.figure.x, dataArea().width(), 56, overlap > 0 ? overlap + scaled(2) : 0);
            showAxis(*yAxis, content_.figure.y, dataArea().height(), dataArea().height() < 140 ? 19 : 28);
        });
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QCustomPlot::paintEvent(event);
        QPainter painter(this);
        const FigurePainter inside(content_.figure, dataArea());
        if (content_.revealedUntil && content_.figure.waiting.isEmpty()) {
            inside.paintCover(painter, *content_.revealedUntil, xAxis->tickVector(), yAxis->tickVector());
        }
        inside.paintCursor(painter, content_.cursor);
    }

private:
    [[nodiscard]] QRect dataArea() const { return dataAreaOf(content_.figure, rect()); }

    const PlotContent& content_;
};

PlotCanvas::PlotCanvas(const PlotContent& content, QWidget* parent)
    : widget_(std::make_unique<Widget>(content, parent)) {}

PlotCanvas::~PlotCanvas() = default;

void PlotCanvas::resize(QSize size) {
    // It cannot paint into an empty buffer.
    widget_->resize(size.expandedTo({1, 1}));
}

void PlotCanvas::redraw() {
    widget_->replot(QCustomPlot::rpQueuedRefresh);
}

void PlotCanvas::redrawCursor() {
    widget_->update();
}

} // namespace chaophone::ui
