#pragma once

#include "models/adventure/game/room.h"

#include <QPainter>

namespace tower {

/// The games are drawn on a dark ground in both themes.
namespace board {
inline const QColor ground(0x14101D);
inline const QColor ink(0xF3EFFA);
inline const QColor dim(0xB6AEC6);
inline const QColor good(0x62D394);
inline const QColor caution(0xFFC247);
inline const QColor danger(0xFF6B6B);
} // namespace board

/// Where a room's tiles lie in an area: whole pixels, centred.
struct RoomGeometry {
    RoomGeometry(const Room& room, const QRect& area);

    QRectF tileAt(QPointF place) const { return {bounds.topLeft() + place * tile, QSizeF(tile, tile)}; }
    QRectF tileAt(Spot spot) const { return tileAt(spot.point()); }
    QPoint placeOf(QPointF pixel) const;

    int tile;
    QRect bounds;
};

/// Floor, walls, chests, gates and rocks. The walls' colour drifts with the distance.
void paintRoom(QPainter& painter, const Room& room, const RoomGeometry& geometry, int distance);
void paintGround(QPainter& painter, const QRect& area);
QString enemySprite(int distance);

} // namespace tower
