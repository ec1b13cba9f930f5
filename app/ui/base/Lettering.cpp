#include "app/ui/base/Lettering.h"

#include <QCache>
#include <QPaintEngine>
#include <QPainter>
#include <QStaticText>

namespace chaophone::ui {
namespace {

const QStaticText& shaped(const QFont& font, const QString& line) {
    thread_local QCache<std::pair<std::size_t, QString>, QStaticText> known(500);
    const std::pair key(qHash(font), line);
    if (!known.contains(key)) {
        auto* glyphs = new QStaticText(line);
        glyphs->setTextFormat(Qt::PlainText);
        glyphs->prepare({}, font);
        known.insert(key, glyphs);
    }
    return *known.object(key);
}

} // namespace

int widthOf(const QFont& font, const QString& line) {
    return qRound(shaped(font, line).size().width());
}

void paintLine(QPainter& painter, const QRectF& place, Qt::Alignment alignment, const QString& line) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.drawText(place, static_cast<int>(alignment) | Qt::TextDontClip, line);
        return;
    }
    const QStaticText& glyphs = shaped(painter.font(), line);
    const auto shareOf = [alignment](Qt::AlignmentFlag middle, Qt::AlignmentFlag end) {
        return alignment.testFlag(middle) ? 0.5 : alignment.testFlag(end) ? 1 : 0;
    };
    const QSizeF spare = place.size() - glyphs.size();
    painter.drawStaticText(place.topLeft() + QPointF(spare.width() * shareOf(Qt::AlignHCenter, Qt::AlignRight),
                                                     spare.height() * shareOf(Qt::AlignVCenter, Qt::AlignBottom)),
                           glyphs);
}

} // namespace chaophone::ui
