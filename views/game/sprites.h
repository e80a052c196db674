#pragma once

#include <QPainter>

namespace tower {

/// Paints resources/sprites/NAME.svg, from a bitmap kept for each size.
void paintSprite(QPainter& painter, const QString& name, const QRectF& area);
QPixmap spritePixmap(const QString& name, int side, qreal pixelRatio);

/// Paints text with a dark outline, so that it is readable on any background.
void paintOutlinedText(QPainter& painter, QPointF centre, const QString& text, const QColor& color);

} // namespace tower
