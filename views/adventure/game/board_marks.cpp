#include "views/adventure/game/board_marks.h"

#include "models/adventure/game/outlook.h"
#include "models/common/attempt.h"
#include "views/game/sprites.h"
#include "views/style/theme.h"

namespace tower::adventure {
namespace {

QFont markFont(const RoomGeometry& geometry) {
    return scaledFont(geometry.hasSmallTiles() ? 0.9 : 1.2, QFont::Bold);
}

QColor doorColor(const DoorOutlook& door) {
    if (door.deadly) {
        return board::danger;
    }
    if (door.damage > 0) {
        return board::caution;
    }
    return door.visited ? board::dim : board::good;
}

/// Returns the two strokes of an arrowhead. `ahead` leads from its centre to its tip.
QPolygonF arrowhead(QPointF centre, QPointF ahead) {
    const QPointF across = QPointF(ahead.y(), ahead.x()) * 1.4;
    return QPolygonF({-ahead / 2 - across, ahead, -ahead / 2 + across}).translated(centre);
}

} // namespace

void paintDoors(QPainter& painter, const RoomGeometry& geometry, const Game& game) {
    const GameState& state = game.state;
    painter.setFont(markFont(geometry));
    for (const Direction side : allDirections) {
        std::optional<DoorOutlook> door;
        if (!attempt([&] { door = outlookOf(*game.rules, state, side); },
                     [&](const QString& /*cause*/) {
                         paintOutlinedText(painter, geometry.tileAt(state.room.door(side)).center(), "?",
                                           board::caution);
                     })) {
            continue;
        }
        if (!door) {
            if (!state.drawn && state.at != state.room.door(side)) {
                painter.fillRect(geometry.tileAt(state.room.door(side)), QBrush(board::dim, Qt::DiagCrossPattern));
            }
            continue;
        }
        const QRectF tile = geometry.tileAt(state.room.door(side));
        const QColor color = doorColor(*door);
        // `out` points out of the room and `across` along its wall. Both are this share of a tile long.
        constexpr qreal arrowSize = 0.16;
        const QPointF out = QPointF(offsetOf(side)) * tile.width() * arrowSize;
        const QPointF across(out.y(), out.x());
        painter.fillRect(tile, QColor(color.red(), color.green(), color.blue(), 56));
        painter.setPen(QPen(color, tile.width() * 0.11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (door->deadly) {
            paintSprite(painter, "skull", tile.adjusted(2, 2, -2, -2));
        } else if (door->damage > 0) {
            paintOutlinedText(painter, tile.center(), QString("−%1").arg(*door->damage), color);
        } else {
            painter.drawPolyline(arrowhead(tile.center(), out));
        }
        if (!door->deadly && door->eliteChance > 0 && door->damageWithElites != door->damage) {
            // The helmet is on a badge beside the door, so that it is not taken for an elite standing there.
            const qreal inset = tile.width() * 0.24;
            painter.setPen(QPen(board::caution, 1.5));
            painter.setBrush(board::ground);
            painter.drawEllipse(tile.center() + across / arrowSize, tile.width() * 0.4, tile.width() * 0.4);
            paintSprite(painter, "elite",
                        tile.translated(across / arrowSize).adjusted(inset, inset, -inset, -inset));
        }
    }
}

void paintBombs(QPainter& painter, const RoomGeometry& geometry, const GameState& state) {
    painter.setFont(markFont(geometry));
    for (const Bomb& bomb : state.bombs) {
        const QColor glow(255, 107, 46, bomb.turnsLeft == 1 ? 130 : 65);
        painter.fillRect(geometry.tileAt(bomb.at), glow);
        for (const Direction direction : allDirections) {
            if (const Spot spot = bomb.at.beside(direction); state.room.tiles[spot] > Tile::Wall) {
                painter.fillRect(geometry.tileAt(spot), glow);
            }
        }
        // A bomb under the hero or an enemy is drawn off centre, toward the middle of the room so that no edge cuts
        // it off.
        QRectF tile = geometry.tileAt(bomb.at);
        if (bomb.at == state.at || state.cache.occupied[bomb.at]) {
            const QPointF inward(2 * bomb.at.x() < state.room.width ? 1 : -1,
                                 2 * bomb.at.y() < state.room.height ? 1 : -1);
            tile.translate(inward * tile.width() * 0.42);
            painter.setPen(QPen(QColor(0xFF6B2E), 2));
            painter.setBrush(board::caution);
            painter.drawEllipse(tile.center(), tile.width() * 0.48, tile.width() * 0.48);
        }
        paintSprite(painter, "bombs", tile);
        paintOutlinedText(painter, tile.center() + QPointF(-0.03, 0.1) * tile.width(),
                          QString::number(bomb.turnsLeft), board::ink);
    }
}

void paintEnemySteps(QPainter& painter, const RoomGeometry& geometry, const Game& game) {
    painter.setPen(QPen(board::danger, geometry.tile * 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const auto& [from, to] : stepsIfHeroWaits(*game.rules, game.state)) {
        const QPointF start = geometry.tileAt(from).center();
        const QPointF way = geometry.tileAt(to).center() - start;
        // It lies just past the edge of the enemy's tile, where no sprite covers it.
        painter.drawPolyline(arrowhead(start + way * 0.56, way * 0.08));
    }
}

void paintHint(QPainter& painter, const RoomGeometry& geometry, const GameState& state,
               const std::vector<Move>& moves) {
    if (moves.empty()) {
        return;
    }
    Spot at = state.at;
    QPolygonF way{geometry.tileAt(at).center()};
    for (auto move = moves.begin(); move != moves.end() && *move <= Move::Right; ++move) {
        const Spot next = at.beside(static_cast<Direction>(*move));
        if (state.room.tiles[next] == Tile::Outside) {
            break;
        }
        // A gate takes two moves, of which the first only opens it.
        if (state.room.tiles[next] == Tile::Gate && move + 1 != moves.end()) {
            ++move;
        }
        at = next;
        way += geometry.tileAt(at).center();
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(board::good, geometry.tile * 0.13, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(way);
    painter.setPen(QPen(board::good, 3));
    painter.drawEllipse(way.last(), geometry.tile * 0.66, geometry.tile * 0.66);
}

} // namespace tower::adventure
