#include "views/adventure/game/board_marks.h"

#include "models/adventure/game/outlook.h"
#include "models/common/attempt.h"
#include "views/game/sprites.h"
#include "views/style/theme.h"

namespace tower::adventure {

void paintDoors(QPainter& painter, const RoomGeometry& geometry, const Game& game) {
    const GameState& state = game.state;
    painter.setFont(scaledFont(geometry.tile < 32 ? 0.9 : 1.2, QFont::Bold));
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
        const QColor color = door->deadly       ? board::danger
                             : door->damage > 0 ? board::caution
                             : door->visited    ? board::dim
                                                : board::good;
        const QPointF out = QPointF(offsetOf(side)) * tile.width() * 0.16;
        const QPointF across(out.y(), out.x());
        painter.fillRect(tile, QColor(color.red(), color.green(), color.blue(), 56));
        painter.setPen(QPen(color, tile.width() * 0.11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (door->deadly) {
            paintSprite(painter, "skull", tile.adjusted(2, 2, -2, -2));
        } else if (door->damage > 0) {
            paintOutlinedText(painter, tile.center(), QString("−%1").arg(*door->damage), color);
        } else {
            painter.drawPolyline(
                QPolygonF({-out / 2 - across * 1.4, out, -out / 2 + across * 1.4}).translated(tile.center()));
        }
        if (!door->deadly && door->eliteChance > 0 && door->damageWithElites != door->damage) {
            // On a badge, so that it is not taken for an elite standing there.
            const qreal inset = tile.width() * 0.24;
            painter.setPen(QPen(board::caution, 1.5));
            painter.setBrush(board::ground);
            painter.drawEllipse(tile.center() + across / 0.16, tile.width() * 0.4, tile.width() * 0.4);
            paintSprite(painter, "elite", tile.translated(across / 0.16).adjusted(inset, inset, -inset, -inset));
        }
    }
}

void paintBombs(QPainter& painter, const RoomGeometry& geometry, const GameState& state) {
    painter.setFont(scaledFont(geometry.tile < 32 ? 0.9 : 1.2, QFont::Bold));
    for (const Bomb& bomb : state.bombs) {
        const QColor glow(255, 107, 46, bomb.turnsLeft == 1 ? 130 : 65);
        painter.fillRect(geometry.tileAt(bomb.at), glow);
        for (const Direction direction : allDirections) {
            if (const Spot spot = bomb.at.beside(direction); state.room.tiles[spot] > Tile::Wall) {
                painter.fillRect(geometry.tileAt(spot), glow);
            }
        }
        // Beside the feet of whoever stands on it, and towards the middle of the room, so that no edge cuts it off.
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
        move += state.room.tiles[next] == Tile::Gate && move + 1 != moves.end() ? 1 : 0;
        way += geometry.tileAt(at = next).center();
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(board::good, geometry.tile * 0.13, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(way);
    painter.setPen(QPen(board::good, 3));
    painter.drawEllipse(way.last(), geometry.tile * 0.66, geometry.tile * 0.66);
}

} // namespace tower::adventure
