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
    /// The key is the sprite's name, and a number that combines its size, its rotation and whether it flashes.
    QHash<std::pair<QString, int>, QPixmap> m_sprites;
};

/// Returns the name of a ship's or a pilot's sprite. A part that a rules file adds has none, and gets the
/// fallback's.
QString spriteFor(const NamedRow& part, const NamedRow& fallback);
QColor colorOf(WeaponKind kind);

} // namespace tower::space
