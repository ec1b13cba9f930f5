#include "app/ui/export/SceneDrawing.h"

#include "app/ui/base/Words.h"
#include "app/ui/scene/ScenePainter.h"
#include <QApplication>
#include <QPainter>

namespace chaophone::ui {

Drawing drawingOf(const Scene& scene, const Camera& camera, QSize size, const QString& time, double energy) {
    constexpr int lineHeight = 26;
    Drawing drawing{size};
    const std::vector<PaneView> views =
        camera.layOut(scene, QRect(0, lineHeight, size.width(), size.height() - lineHeight));
    for (std::size_t i = 0; i < views.size(); ++i) {
        const Pane& pane = scene.panes[i];
        drawing.layers.push_back({views[i].area, [pane, view = views[i]](QPainter& painter) {
                                      paintPane(painter, pane, view);
                                      painter.setPen(QPen(theme().line, 1));
                                      painter.drawLine(view.area.topLeft(), view.area.topRight());
                                      if (view.area.left() > 0) {
                                          painter.drawLine(view.area.topLeft(), view.area.bottomLeft());
                                      }
                                  }});
    }
    const QRect line(10, 0, size.width() - 20, lineHeight);
    drawing.layers.push_back({line, [line, time, energy](QPainter& painter) {
                                  painter.setFont(QApplication::font());
                                  painter.setPen(theme().text);
                                  painter.drawText(line, Qt::AlignVCenter, time);
                                  painter.drawText(line.adjusted(130, 0, 0, 0), Qt::AlignVCenter,
                                                   energyReadout(energy));
                              }});
    return drawing;
}

} // namespace chaophone::ui
