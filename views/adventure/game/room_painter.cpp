#include "views/adventure/game/room_painter.h"

#include "views/game/sprites.h"

#include <cmath>

namespace tower::adventure {

RoomGeometry::RoomGeometry(const Room& room, const QRect& area)
    : tile(std::clamp(std::min(area.width() / std::max(room.width, 1), area.height() / std::max(room.height, 1)), 1,
                      largestTile)),
      bounds(0, 0, tile * room.width, tile * room.height) {
    bounds.moveCenter(area.center());
}

QPoint RoomGeometry::placeOf(QPointF pixel) const {
    const QPointF inTiles = (pixel - bounds.topLeft()) / tile;
    return {static_cast<int>(std::floor(inTiles.x())), static_cast<int>(std::floor(inTiles.y()))};
}

QString enemySprite(EnemyKind kind, int distance) {
    if (kind != EnemyKind::Ordinary) {
        return kind == EnemyKind::Elite ? "elite" : "mimic";
    }
    // Ordinary enemies change their look as the hero goes further, in a cycle.
    constexpr int distancesPerSprite = 15;
    static constexpr std::array sprites{"slime", "ghost", "imp"};
    return sprites.at(static_cast<size_t>(distance / distancesPerSprite) % sprites.size());
}

void paintRoom(QPainter& painter, const Room& room, const RoomGeometry& geometry, int distance) {
    constexpr int startHue = 258;
    constexpr int huePerDistance = 3;
    // Ten full circles are added to keep the remainder from being negative.
    const int hue = (startHue + 10 * 360 - distance * huePerDistance) % 360;
    const qreal tile = geometry.tile;
    const QColor floor = QColor::fromHsl(hue, 55, 31);
    painter.fillRect(geometry.bounds, floor);
    for (const Spot spot : room.all(Tile::Floor)) {
        if ((spot.x() + spot.y()) % 2 == 0) {
            painter.fillRect(geometry.tileAt(spot), floor.lighter(116));
        }
    }
    // Walls are thick lines from centre to centre, drawn twice: a dark side, then the lit top a little higher.
    QList<QLineF> walls;
    for (const Spot spot : room.all(Tile::Wall)) {
        const QPointF centre = geometry.tileAt(spot).center();
        if (room.wallsAround(spot) == 0) {
            // A wall with no neighbour is a very short line, whose round cap makes a dot.
            walls += QLineF(centre, centre + QPointF(0.01, 0));
        }
        for (const Direction direction : {Direction::Right, Direction::Down}) {
            if (room.tiles[spot.beside(direction)] == Tile::Wall) {
                walls += QLineF(centre, geometry.tileAt(spot.beside(direction)).center());
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [lift, lightness] : {std::pair(-0.1, 58), std::pair(0.08, 104)}) {
        painter.setPen(QPen(QColor::fromHsl(hue, 62, lightness), tile * 0.72, Qt::SolidLine, Qt::RoundCap));
        for (const QLineF& wall : walls) {
            painter.drawLine(wall.translated(0, -lift * tile));
        }
    }
    for (const auto& [kind, sprite] : {std::pair(Tile::Chest, "chest"), std::pair(Tile::Mimic, "chest"),
                                       std::pair(Tile::Gate, "gate"), std::pair(Tile::Rock, "rock")}) {
        for (const Spot spot : room.all(kind)) {
            paintSprite(painter, sprite, geometry.tileAt(spot));
        }
    }
}

void paintOccupants(QPainter& painter, const Room& room, const RoomGeometry& geometry, int distance) {
    for (const Spot spot : room.all(Tile::Mimic)) {
        paintSprite(painter, "mimic", geometry.tileAt(spot));
    }
    for (const Spawn& enemy : room.enemies) {
        paintSprite(painter, enemySprite(enemy.kind, distance), geometry.tileAt(enemy.at));
    }
    if (room.player) {
        paintSprite(painter, "hero", geometry.tileAt(*room.player));
    }
}

} // namespace tower::adventure
