#pragma once

#include "models/adventure/game/game_rules.h"

#include <map>

namespace tower {

/// The first four are those of Direction.
enum class Move : quint8 { Up, Left, Down, Right, Wait, Bomb };

constexpr Move moveToward(Direction direction) {
    return static_cast<Move>(direction);
}

/// From the letters w a s d . q; spaces and line breaks are ignored. An error names the line and the column.
std::vector<Move> readMoves(const QString& text);
QString movesText(const std::vector<Move>& moves);

struct Hero {
    int hearts = 0;
    int sword = 0;
    int armor = 0;
    int keys = 0;
    int bombs = 0;
    /// The part of the armor that came from cheats, which gear caps do not count.
    int cheatArmor = 0;
    std::array<int, allItems.size()> items{};

    int& operator[](Item item) { return items.at(static_cast<size_t>(item)); }
    int operator[](Item item) const { return items.at(static_cast<size_t>(item)); }
    Player asPlayer() const { return {sword, armor, hearts, false}; }
    bool operator==(const Hero&) const = default;
};

struct Enemy {
    /// Its place in the spawn order.
    int id = 0;
    Spot at;
    int health = 0;

    bool operator==(const Enemy&) const = default;
};

struct Bomb {
    Spot at;
    /// It explodes in the turn that brings this to 0.
    int turnsLeft = 0;

    bool operator==(const Bomb&) const = default;
};

struct RoomMemory {
    /// Chests, gates and rocks that are gone.
    std::vector<Spot> opened;
    bool beaten = false;
    bool cleared = false;

    bool operator==(const RoomMemory&) const = default;
};

struct RunStats {
    qint64 turns = 0;
    qint64 kills = 0;
    qint64 heartsLost = 0;
    qint64 tokens = 0;
    int chests = 0;
    int roomsCleared = 0;
    int furthest = 0;

    bool operator==(const RunStats&) const = default;
};

/// What follows from the rest of a state, kept so that a turn need not work it out. It takes no part in equality.
struct TurnCache {
    Paths toHero;
    Grid<bool> occupied;
    int heroBlow = 0;
    int enemyBlow = 0;

    bool operator==(const TurnCache& /*other*/) const { return true; }
};

/// The whole of a run. It grows only with the rooms visited.
struct GameState {
    qint64 seed = 0;
    /// A room from a file: it has no neighbours and no loot.
    bool drawn = false;
    QPoint place;
    int distance = 0;
    /// Its tiles as they are now.
    Room room;
    Spot at;
    Hero hero;
    /// The living, in spawn order.
    std::vector<Enemy> enemies;
    std::vector<Bomb> bombs;
    /// By x, then y.
    std::map<std::pair<int, int>, RoomMemory> visited;
    Skills skills;
    /// With what was won before this run, for the limits.
    Winnings won;
    RunStats stats;
    TurnCache cache;

    bool isAlive() const { return hero.hearts > 0; }
    const RoomMemory* memoryOf(QPoint where) const;
    RoomMemory& memory() { return visited[{place.x(), place.y()}]; }
    bool operator==(const GameState&) const = default;
};

struct Game {
    GameRulesPtr rules;
    GameState state;
};

struct Loot {
    LootKind kind = LootKind::Tokens;
    int amount = 0;
    Item item = Item::Map;
    /// Set for what outlasts the run.
    std::optional<Prize> prize = {};
};

/// Something that happened in a turn, for the log and the animations.
struct Event {
    enum class Kind {
        Entered,
        Struck,
        Killed,
        Hurt,
        BombPlaced,
        Blast,
        Burnt,
        RockBroken,
        GateOpened,
        ChestOpened,
        Found,
        Cleared,
        Died,
        NeedsKey,
        NeedsBomb,
        NoBombs,
        LeadsNowhere
    };
    Kind kind = Kind::Entered;
    Spot at = {};
    int amount = 0;
    Loot loot = {};
};

using Events = std::vector<Event>;

} // namespace tower
