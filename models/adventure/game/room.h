#pragma once

#include <QPoint>
#include <QVarLengthArray>

#include <array>
#include <optional>
#include <vector>

namespace tower::adventure {

/// Tile::Mimic is a mimic that still poses as a chest. Once touched, it becomes an Enemy on a floor tile.
enum class Tile : quint8 { Outside, Wall, Floor, Chest, Gate, Rock, Mimic };

/// The bot, the hints and the walking keys use this, so that they cannot tell a mimic from a chest.
constexpr bool looksLikeChest(Tile tile) {
    return tile == Tile::Chest || tile == Tile::Mimic;
}

enum class EnemyKind : quint8 { Ordinary, Elite, Mimic };
inline constexpr std::array allEnemyKinds{EnemyKind::Ordinary, EnemyKind::Elite, EnemyKind::Mimic};

enum class Direction : quint8 { Up, Left, Down, Right };
inline constexpr std::array allDirections{Direction::Up, Direction::Left, Direction::Down, Direction::Right};

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 2) % 4);
}

constexpr QPoint offsetOf(Direction direction) {
    return std::array{QPoint(0, -1), QPoint(-1, 0), QPoint(0, 1), QPoint(1, 0)}[static_cast<size_t>(direction)];
}

/// A tile's position in a room, as an index into a Grid. The grid has rows of 32 tiles. One spare row above and
/// below the room and at least one spare column are Tile::Outside, so no neighbour needs a bounds check. For
/// example, (3,0) has index 35, and its neighbours have 3, 34, 67 and 36.
struct Spot {
    static constexpr int stride = 32;
    static constexpr int longestSide = stride - 1;
    static constexpr size_t count = size_t(stride) * (longestSide + 2);

    qint16 index = 0;

    static constexpr Spot at(int x, int y) { return {static_cast<qint16>((y + 1) * stride + x)}; }
    constexpr int x() const { return index % stride; }
    constexpr int y() const { return index / stride - 1; }
    constexpr QPoint point() const { return {x(), y()}; }
    constexpr Spot beside(Direction direction) const {
        return {static_cast<qint16>(index + std::array{-stride, -1, stride, 1}[static_cast<size_t>(direction)])};
    }
    constexpr int distanceTo(Spot other) const { return (point() - other.point()).manhattanLength(); }
    /// Returns nothing unless the other spot is adjacent.
    std::optional<Direction> directionTo(Spot other) const;
    bool operator==(const Spot&) const = default;
};

template <typename Value>
struct Grid {
    std::array<Value, Spot::count> values{};

    Value& operator[](Spot spot) { return values[static_cast<size_t>(spot.index)]; }
    const Value& operator[](Spot spot) const { return values[static_cast<size_t>(spot.index)]; }
    bool operator==(const Grid&) const = default;
};

struct Spawn {
    Spot at;
    EnemyKind kind = EnemyKind::Ordinary;

    bool operator==(const Spawn&) const = default;
};

/// What a drawing shows on one tile. The first six are in the order of Tile, starting from Tile::Wall.
enum class Piece : quint8 { Wall, Floor, Chest, Gate, Rock, Mimic, Enemy, Elite, Player };

/// A room as generated or drawn, before anyone moves.
struct Room {
    int width = 0;
    int height = 0;
    Grid<Tile> tiles;
    /// The enemies are in the order in which they act.
    QVarLengthArray<Spawn, 32> enemies;
    std::optional<Spot> player;

    bool contains(QPoint point) const {
        return point.x() >= 0 && point.y() >= 0 && point.x() < width && point.y() < height;
    }
    Spot door(Direction side) const;
    Spot centre() const { return Spot::at(width / 2, height / 2); }
    int wallsAround(Spot spot) const;
    bool isDeadEnd(Spot spot) const { return wallsAround(spot) == std::ssize(allDirections) - 1; }
    /// Returns every spot with that tile, row by row from the top left.
    std::vector<Spot> all(Tile tile) const;
    Piece pieceAt(Spot spot) const;
    /// Replaces whatever is on the tile. A room has one player, so putting the player moves them.
    void put(Spot spot, Piece piece);
    bool operator==(const Room&) const = default;
};

/// The shortest paths over open floor from every tile to one target, found by breadth-first search. Each tile
/// stores the direction of its first step. Among equally short paths, the first in the order of Direction is taken.
class Paths {
public:
    Paths() = default;
    Paths(const Room& room, Spot target);

    bool reaches(Spot from) const { return m_toward[from] != 0; }
    /// Returns the first step from a spot, which must reach the target and must not be the target.
    Direction from(Spot spot) const { return static_cast<Direction>(m_toward[spot] - 1); }
    /// Returns every spot after `start`, up to and including the target. It is empty if there is no path.
    std::vector<Spot> route(Spot start) const;
    /// Updates the paths after the target has moved by one step.
    void follow(const Room& room, Direction step);

private:
    /// Each entry is a Direction plus one, or 0 where there is no path.
    Grid<quint8> m_toward;
    Spot m_target;
    bool m_hasLoops = false;
};

} // namespace tower::adventure
