#pragma once

#include "models/adventure/game/room.h"
#include "views/game/game_ground.h"

#include <QPainter>

namespace tower::adventure {

/// Maps between a room's tiles and pixels. The room is centred in the area, and a tile is a whole number of pixels.
struct RoomGeometry {
    RoomGeometry(const Room& room, const QRect& area);

    QRectF tileAt(QPointF place) const { return {bounds.topLeft() + place * tile, QSizeF(tile, tile)}; }
    QRectF tileAt(Spot spot) const { return tileAt(spot.point()); }
    /// Returns the x and y of the tile under a pixel, which may lie outside the room.
    QPoint placeOf(QPointF pixel) const;
    /// Text on small tiles is drawn in a smaller font.
    bool hasSmallTiles() const { return tile < smallTileLimit; }

    static constexpr int smallTileLimit = 32;
    static constexpr int largestTile = 96;

    /// This is the side of a tile, in pixels.
    int tile;
    QRect bounds;
};

/// Paints the floor, walls, gates, rocks and chests. A mimic is painted as a chest. The colours shift with the
/// distance.
void paintRoom(QPainter& painter, const Room& room, const RoomGeometry& geometry, int distance);
QString enemySprite(EnemyKind kind, int distance);
/// Paints the enemies and the player at their starting tiles, and reveals the mimics.
void paintOccupants(QPainter& painter, const Room& room, const RoomGeometry& geometry, int distance);

} // namespace tower::adventure
