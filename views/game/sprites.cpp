#include "views/game/sprites.h"

#include <QPixmapCache>
#include <QSvgRenderer>

namespace tower {

QPixmap spritePixmap(const QString& name, int side, qreal pixelRatio) {
    const int pixels = std::max(1, qRound(side * pixelRatio));
    const QString key = QString("%1@%2/%3").arg(name).arg(side).arg(pixels);
    QPixmap sprite;
    if (!QPixmapCache::find(key, &sprite)) {
        sprite = QPixmap(pixels, pixels);
        sprite.fill(Qt::transparent);
        QPainter painter(&sprite);
        QSvgRenderer(":/sprites/" + name + ".svg").render(&painter);
        painter.end();
        sprite.setDevicePixelRatio(pixelRatio);
        QPixmapCache::insert(key, sprite);
    }
    return sprite;
}

void paintSprite(QPainter& painter, const QString& name, const QRectF& area) {
    const int side = qRound(area.width());
    painter.drawPixmap(area.center() - QPointF(side, side) / 2,
                       spritePixmap(name, side, painter.device()->devicePixelRatioF()));
}

void paintOutlinedText(QPainter& painter, QPointF centre, const QString& text, const QColor& color) {
    const QFontMetricsF metrics(painter.font());
    const QPointF start = centre + QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2);
    painter.setPen(QColor(0x100D16));
    for (const QPointF offset : {QPointF(-1, -1), QPointF(1, -1), QPointF(-1, 1), QPointF(1, 1.5)}) {
        painter.drawText(start + offset, text);
    }
    painter.setPen(color);
    painter.drawText(start, text);
}

} // namespace tower
