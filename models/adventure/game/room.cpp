#include "models/adventure/game/room.h"

#include <algorithm>

namespace tower::adventure {
namespace {

constexpr quint8 arrowFor(Direction direction) {
    return static_cast<quint8>(static_cast<int>(direction) + 1);
}

} // namespace

std::optional<Direction> Spot::directionTo(Spot other) const {
    for (const Direction direction : allDirections) {
        if (beside(direction) == other) {
            return direction;
        }
    }
    return std::nullopt;
}

Spot Room::door(Direction side) const {
    const QPoint place =
        centre().point() + QPoint(offsetOf(side).x() * (width / 2), offsetOf(side).y() * (height / 2));
    return Spot::at(place.x(), place.y());
}

int Room::wallsAround(Spot spot) const {
    int walls = 0;
    for (const Direction direction : allDirections) {
        walls += tiles[spot.beside(direction)] == Tile::Wall ? 1 : 0;
    }
    return walls;
}

std::vector<Spot> Room::all(Tile tile) const {
    std::vector<Spot> spots;
    for (Spot spot = Spot::at(0, 0); spot.y() < height; ++spot.index) {
        if (tiles[spot] == tile) {
            spots.push_back(spot);
        }
    }
    return spots;
}

Piece Room::pieceAt(Spot spot) const {
    if (const auto* enemy = std::ranges::find(enemies, spot, &Spawn::at); enemy != enemies.end()) {
        return enemy->kind == EnemyKind::Elite ? Piece::Elite : Piece::Enemy;
    }
    return spot == player ? Piece::Player : static_cast<Piece>(static_cast<int>(tiles[spot]) - 1);
}

void Room::put(Spot spot, Piece piece) {
    enemies.removeIf([spot](const Spawn& enemy) { return enemy.at == spot; });
    if (piece == Piece::Player) {
        player = spot;
    } else if (player == spot) {
        player.reset();
    }
    tiles[spot] = piece < Piece::Enemy ? static_cast<Tile>(static_cast<int>(piece) + 1) : Tile::Floor;
    if (piece == Piece::Enemy || piece == Piece::Elite) {
        enemies.append({spot, piece == Piece::Elite ? EnemyKind::Elite : EnemyKind::Ordinary});
    }
}

Paths::Paths(const Room& room, Spot target) : m_target(target) {
    Grid<qint16> steps;
    std::array<Spot, Spot::count> queue{target};
    // Any direction will do here: it only marks the target as reached.
    m_toward[target] = arrowFor(Direction::Up);
    for (size_t next = 0, end = 1; next < end; ++next) {
        const Spot spot = queue[next];
        for (const Direction direction : allDirections) {
            const Spot other = spot.beside(direction);
            const quint8 back = arrowFor(opposite(direction));
            if (room.tiles[other] != Tile::Floor) {
                continue;
            }
            if (m_toward[other] == 0) {
                m_toward[other] = back;
                steps[other] = static_cast<qint16>(steps[spot] + 1);
                queue[end++] = other;
            } else if (steps[other] > steps[spot]) {
                m_hasLoops = true;
                m_toward[other] = std::min(m_toward[other], back);
            }
        }
    }
}

std::vector<Spot> Paths::route(Spot start) const {
    std::vector<Spot> spots;
    for (Spot spot = start; reaches(spot) && spot != m_target;) {
        spot = spot.beside(from(spot));
        spots.push_back(spot);
    }
    return spots;
}

void Paths::follow(const Room& room, Direction step) {
    if (m_hasLoops) {
        *this = Paths(room, m_target.beside(step));
        return;
    }
    // Without loops there is one path between any two spots, so only the direction on the spot just left changes.
    m_toward[m_target] = arrowFor(step);
    m_target = m_target.beside(step);
}

} // namespace tower::adventure
