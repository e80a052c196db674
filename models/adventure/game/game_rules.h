#pragma once

#include "models/adventure/cheats.h"
#include "models/adventure/enemy_rules.h"
#include "models/adventure/game/room.h"
#include "models/adventure/unlocks.h"
#include "models/arcade/arcade_rules.h"

namespace tower::adventure {

/// The version of the world generator. What a seed generates must never change, so any change becomes a new
/// version, and the old ones stay for saved runs. The second version makes chests, gates and rocks depend on the
/// distance, adds elites and mimics with their drops, and lets bombs break gates.
enum class Generator : quint8 { First, Second };
/// Returns the generators' numbers, as they are written in files and commands.
QStringList generatorIds();
inline constexpr Generator newestGenerator = Generator::Second;

enum class Item { Map, Compass, Boots, EodArmor, GoldenHeart, UltraKey };
inline constexpr std::array allItems{Item::Map,      Item::Compass,     Item::Boots,
                                     Item::EodArmor, Item::GoldenHeart, Item::UltraKey};
/// Returns the names used in rules and files, in the order of the enum.
QStringList itemIds();

/// The first six kinds are prizes, which outlast the run, in the order of arcade::Prize::Kind. The rest last for
/// one run.
enum class LootKind {
    Tokens,
    Resources,
    Gems,
    SkillPoints,
    Artifact,
    Cards,
    Hearts,
    Keys,
    Bombs,
    Sword,
    Armor,
    Item
};
QStringList lootKindIds();

/// Returns whether the loot is a prize that is won as an amount, which is every prize but cards.
constexpr bool isCountedPrize(LootKind kind) {
    return kind < LootKind::Cards;
}

/// One row of the table from which a chest's loot is drawn.
struct Drop {
    LootKind kind = LootKind::Tokens;
    int weight = 0;
    int least = 0;
    int most = 0;
    /// Whether luck multiplies the weight.
    bool lucky = false;
    int distance = 0;
    /// This is the most that can be won, over all runs.
    std::optional<Number> limit;
};

struct ItemDrop {
    Item item = Item::Map;
    int distance = 0;
    const ListRow* row = nullptr;
};

/// What the second generator puts in a room at one distance. The int chances are in percent, and the double ones
/// are from 0 to 1.
struct RoomOdds {
    /// An empty count means as many chests as the room has dead ends.
    std::optional<int> leastChests = 0;
    std::optional<int> mostChests = 0;
    int blockedChance = 0;
    int rockShare = 0;
    double eliteChance = 0;
    double mimicChance = 0;
    EnemyStats mimic = {};
};

/// The rules that the playable game needs often, read once from the rulebook into plain values.
struct GameRules {
    explicit GameRules(const Rulebook& rules);

    int distanceOf(QPoint room) const { return (room - start).manhattanLength(); }
    bool contains(QPoint room) const {
        return room.x() >= 0 && room.y() >= 0 && room.x() < worldSize && room.y() < worldSize;
    }
    /// Returns a random room at that distance.
    QPoint roomAt(int distance, Random& random) const;
    /// Returns the side of a room that faces the start.
    Direction sideFacingStart(QPoint room) const;
    /// Both stats are always set: past the last known cap, that cap is used.
    GearCap gearAt(int distance) const { return gear.at(static_cast<size_t>(distance)); }
    const RoomOdds& roomOddsAt(int distance) const { return roomOdds.at(static_cast<size_t>(distance)); }
    const EnemyStats& statsOf(EnemyKind kind, int distance) const;
    const ListRow& itemRow(Item item) const;
    /// Returns whether the tile is far enough from every door for an enemy to spawn on.
    bool isSpawnable(Spot spot) const;

    const Rulebook& book;
    EnemyRules enemies;
    arcade::ArcadeRules arcade;
    int worldSize;
    QPoint start;
    int spawnClearance;
    /// These three are in percent, and only the first generator uses them.
    int chestChance;
    int blockedChance;
    int gateShare;
    /// This is the number of turns between placing a bomb and its blast.
    int fuse;
    /// These are the chances in percent that an enemy drops a key, under the first generator and under the second.
    int enemyKeyChance;
    int keyChance;
    int ultraKeyChance;
    /// Every generated room starts from this one, which is all wall but for the primary tiles and the doors.
    Room blankRoom;
    /// A primary tile is one whose x and y are both odd. The maze connects these.
    std::vector<Spot> primaryTiles;
    std::vector<Spot> spawnTiles;
    std::vector<GearCap> gear;
    std::vector<RoomOdds> roomOdds;
    std::vector<Drop> drops;
    /// The items are in order of distance.
    std::vector<ItemDrop> items;
};

using GameRulesPtr = std::shared_ptr<const GameRules>;

} // namespace tower::adventure
