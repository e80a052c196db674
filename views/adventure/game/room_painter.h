#pragma once

#include "models/adventure/game/room.h"
#include "views/game/game_ground.h"

#include <QPainter>

namespace tower::adventure {

/// Where a room's tiles lie in an area: whole pixels, centred.
struct RoomGeometry {
    RoomGeometry(const Room& room, const QRect& area);

    QRectF tileAt(QPointF place) const { return {bounds.topLeft() + place * tile, QSizeF(tile, tile)}; }
    QRectF tileAt(Spot spot) const { return tileAt(spot.point()); }
    QPoint placeOf(QPointF pixel) const;

    int tile;
    QRect bounds;
};

/// Floor, walls, gates, rocks and chests, sleeping mimics among them. The walls' colour drifts with the distance.
void paintRoom(QPainter& painter, const Room& room, const RoomGeometry& geometry, int distance);
QString enemySprite(EnemyKind kind, int distance);
/// Its enemies and its player where they start, and its mimics for what they are.
void paintOccupants(QPainter& painter, const Room& room, const RoomGeometry& geometry, int distance);

} // namespace tower::adventure
