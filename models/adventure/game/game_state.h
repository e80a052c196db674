#pragma once

#include "models/adventure/game/maze.h"

#include <map>

namespace tower::adventure {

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
    EnemyKind kind = EnemyKind::Ordinary;
    /// Where a mimic posed as a chest.
    Spot lair = {};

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
    /// Counted only where elites are rolled on each.
    int entries = 0;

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

    static void visit(auto& fields, auto& stats, int maxDistance) {
        constexpr qint64 most = 1'000'000'000;
        fields.count("stats.turns", stats.turns, 0, arcade::Winnings::largestTotal);
        fields.count("stats.kills", stats.kills, 0, arcade::Winnings::largestTotal);
        fields.count("stats.hearts_lost", stats.heartsLost, 0, arcade::Winnings::largestTotal);
        fields.count("stats.tokens", stats.tokens, 0, arcade::Winnings::largestTotal);
        fields.count("stats.chests", stats.chests, 0, most);
        fields.count("stats.rooms_cleared", stats.roomsCleared, 0, most);
        fields.count("stats.furthest", stats.furthest, 0, maxDistance);
    }
};

/// How the hero came into the present room, for trying it again. No hearts means that this is not known.
struct Arrival {
    Direction door = Direction::Up;
    int hearts = 0;
    int bombs = 0;

    bool operator==(const Arrival&) const = default;
};

/// The first three are those of EnemyKind.
enum class Killer : quint8 { Enemy, Elite, Mimic, Bomb };
QStringList killerIds();

struct FatalBlow {
    Killer killer = Killer::Enemy;
    int damage = 0;
    /// Those left just before.
    int hearts = 0;

    bool operator==(const FatalBlow&) const = default;

    static void visit(auto& fields, auto& optionalBlow) {
        fields.group("fatal_blow", optionalBlow, [](auto& each, auto& blow) {
            each.choice("killer", blow.killer, killerIds());
            each.count("damage", blow.damage, 0, std::numeric_limits<int>::max());
            each.count("hearts", blow.hearts, 0, std::numeric_limits<int>::max());
        });
    }
};

/// The damage of one hit, each way.
struct Blows {
    int dealt = 0;
    int taken = 0;
};

/// What follows from the rest of a state, kept so that a turn need not work it out. It takes no part in equality.
struct TurnCache {
    Paths toHero;
    Grid<bool> occupied;
    /// By EnemyKind, for ordinary enemies and for the other kinds that are in the room.
    std::array<Blows, allEnemyKinds.size()> blows;

    const Blows& against(EnemyKind kind) const { return blows[static_cast<size_t>(kind)]; }

    bool operator==(const TurnCache& /*other*/) const { return true; }
};

/// The whole of a run. It grows only with the rooms visited.
struct GameState {
    World world;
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
    arcade::Skills skills;
    /// With what was won before this run, for the limits.
    arcade::Winnings won;
    RunStats stats;
    Arrival arrival;
    std::optional<FatalBlow> fatalBlow;
    /// From then on the run sets no record.
    bool botHasPlayed = false;
    TurnCache cache;

    bool isAlive() const { return hero.hearts > 0; }
    bool has(EnemyKind kind) const;
    bool blastsGates() const { return world.generator != Generator::First; }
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
    std::optional<arcade::Prize> prize = {};
};

/// Something that happened in a turn, for the log and the animations.
struct Event {
    enum class Kind {
        Entered,
        ElitesSeen,
        MimicWoke,
        Struck,
        Killed,
        Hurt,
        BombPlaced,
        Blast,
        Burnt,
        RockBroken,
        GateBroken,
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
    EnemyKind enemy = EnemyKind::Ordinary;
};

using Events = std::vector<Event>;

} // namespace tower::adventure
