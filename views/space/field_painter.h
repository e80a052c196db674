#pragma once

#include "models/space/flight.h"

#include <QHash>
#include <QPixmap>

class QPainter;

namespace tower::space {

/// Where the field lies in a widget.
struct FieldFrame {
    QPointF origin;
    qreal scale = 1;

    static FieldFrame fitting(const QRectF& area);
    QPointF operator()(Vec at) const { return origin + QPointF(at.x, at.y) * scale; }
    QRectF area() const { return {origin, QSizeF(fieldWidth, fieldHeight) * scale}; }
};

/// Paints the sky and everything in it, from bitmaps that are kept for one scale.
class FieldPainter {
public:
    void paintSky(QPainter& painter, const FieldFrame& frame, int step);
    void paintObjects(QPainter& painter, const FieldFrame& frame, const Flight& flight);
    /// `side` is in the field's units.
    void paintSprite(QPainter& painter, const FieldFrame& frame, const QString& name, Vec at, double side,
                     double degrees = 0, bool flashing = false);

private:
    void paintBeams(QPainter& painter, const FieldFrame& frame, const Flight& flight);
    void paintFoe(QPainter& painter, const FieldFrame& frame, const Flight& flight, const Foe& foe);
    void paintShots(QPainter& painter, const FieldFrame& frame, const Flight& flight);
    void paintShip(QPainter& painter, const FieldFrame& frame, const Flight& flight);

    QPixmap m_nebula;
    /// By name, then by size, turn and flash.
    QHash<std::pair<QString, int>, QPixmap> m_sprites;
};

/// A ship's or a pilot's sprite. One that a rules file adds borrows the first.
QString spriteFor(const Described& part, const Described& fallback);
QColor colorOf(WeaponKind kind);

} // namespace tower::space
