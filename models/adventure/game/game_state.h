// The state of one run of the playable Adventure. It is a plain value with no clock and no random generator in it:
// turn.h changes it one move at a time, and the same state and moves always give the same result. Undo, replays and
// saved runs all rely on that.
//
// Only the current room is held in full. Any other room is generated again from the seed on entry, and its
// RoomMemory says what has changed in it. For example, the hero leaves the start room (127,127) by the right door.
// `place` becomes (128,127), `distance` 1, and `at` the tile (0,9), which is the new room's left door. If they open
// a chest there, its tile is added to that room's `opened`. When they come back later the chest is still gone, but
// the enemies have spawned again.
#pragma once

#include "models/adventure/game/maze.h"

#include <map>

namespace tower::adventure {

/// The first four moves have the same values as Direction.
enum class Move : quint8 { Up, Left, Down, Right, Wait, Bomb };

constexpr Move moveToward(Direction direction) {
    return static_cast<Move>(direction);
}

/// Reads moves from the letters w, a, s, d, "." (wait) and q (bomb), ignoring white space. An InputError names the
/// line and the column.
std::vector<Move> readMoves(const QString& text);
QString movesText(const std::vector<Move>& moves);

struct Hero {
    int hearts = 0;
    int sword = 0;
    int armor = 0;
    int keys = 0;
    int bombs = 0;
    /// This is the part of `armor` that came from cheats, which gear caps do not count.
    int cheatArmor = 0;
    std::array<int, allItems.size()> items{};

    int& operator[](Item item) { return items.at(static_cast<size_t>(item)); }
    int operator[](Item item) const { return items.at(static_cast<size_t>(item)); }
    Player asPlayer() const { return {sword, armor, hearts, false}; }
    bool operator==(const Hero&) const = default;
};

struct Enemy {
    /// The id is the enemy's position in the spawn order.
    int id = 0;
    Spot at;
    int health = 0;
    EnemyKind kind = EnemyKind::Ordinary;
    /// For a mimic, this is the tile on which it posed as a chest.
    Spot chestTile = {};

    bool operator==(const Enemy&) const = default;
};

struct Bomb {
    Spot at;
    /// The bomb explodes in the turn that brings this to 0.
    int turnsLeft = 0;

    bool operator==(const Bomb&) const = default;
};

/// What has changed in a visited room since it was generated.
struct RoomMemory {
    /// These are the tiles of the chests, gates and rocks that are gone.
    std::vector<Spot> opened;
    /// A room is beaten once all its enemies have been killed, and cleared once its chests are open too.
    bool beaten = false;
    bool cleared = false;
    /// The number of entries seeds the roll for elites. It stays 0 under the first generator, which has none.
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

/// How the hero entered the current room, kept so that the room can be tried again. `hearts` is 0 if that is not
/// known.
struct Arrival {
    Direction door = Direction::Up;
    int hearts = 0;
    int bombs = 0;

    bool operator==(const Arrival&) const = default;
};

/// The first three killers have the same values as EnemyKind.
enum class Killer : quint8 { Enemy, Elite, Mimic, Bomb };
QStringList killerIds();

struct FatalBlow {
    Killer killer = Killer::Enemy;
    int damage = 0;
    /// These are the hearts that the hero had just before the hit.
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

/// The damage of one hit by the hero on an enemy, and of one by that enemy on the hero.
struct HitDamage {
    int dealt = 0;
    int taken = 0;
};

/// Values derived from the rest of a state, kept so that a turn need not compute them. They are ignored when states
/// are compared.
struct TurnCache {
    Paths toHero;
    /// This is true on each tile with an enemy.
    Grid<bool> occupied;
    /// This is indexed by EnemyKind. The entries for elites and mimics are valid only while one is in the room.
    std::array<HitDamage, allEnemyKinds.size()> hitDamage;

    const HitDamage& against(EnemyKind kind) const { return hitDamage[static_cast<size_t>(kind)]; }

    bool operator==(const TurnCache& /*other*/) const { return true; }
};

/// The whole state of a run. Its size grows with the rooms visited, but not with the turns played.
struct GameState {
    World world;
    /// Whether the room comes from the editor or a file. Such a room has no neighbours and no loot.
    bool drawn = false;
    /// This is the current room's position in the world.
    QPoint place;
    int distance = 0;
    /// The room's tiles are kept up to date. Its own `enemies` and `player` are empty during play.
    Room room;
    Spot at;
    Hero hero;
    /// These are the living enemies, in spawn order.
    std::vector<Enemy> enemies;
    std::vector<Bomb> bombs;
    /// The key is the room's x and y.
    std::map<std::pair<int, int>, RoomMemory> visited;
    arcade::Skills skills;
    /// This includes what was won in earlier runs, because the limits on prizes count that too.
    arcade::Winnings won;
    RunStats stats;
    Arrival arrival;
    std::optional<FatalBlow> fatalBlow;
    /// Once the bot has played a move, the run cannot set a record.
    bool botHasPlayed = false;
    TurnCache cache;

    bool isAlive() const { return hero.hearts > 0; }
    bool has(EnemyKind kind) const;
    bool blastsGates() const { return world.generator != Generator::First; }
    /// Returns null for a room that has not been visited.
    const RoomMemory* memoryOf(QPoint where) const;
    /// Returns the current room's memory, and creates it if there is none.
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
    /// This is set for loot that outlasts the run, and then holds the amount.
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
        /// The kinds from here on say why a move was refused.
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
