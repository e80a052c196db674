#pragma once

#include "models/adventure/cheats.h"
#include "models/adventure/enemy_rules.h"
#include "models/adventure/game/room.h"
#include "models/adventure/unlocks.h"
#include "models/arcade/arcade_rules.h"

namespace tower::adventure {

/// What a seed generates never changes: a change is a new version, and the old ones stay for saved runs.
/// The second has chests and blocks by distance, elites and mimics with their drops, and bombs that break gates.
enum class Generator : quint8 { First, Second };
/// Their numbers, as files and commands have them.
QStringList generatorIds();
inline constexpr Generator newestGenerator = Generator::Second;

enum class Item { Map, Compass, Boots, EodArmor, GoldenHeart, UltraKey };
inline constexpr std::array allItems{Item::Map,      Item::Compass,     Item::Boots,
                                     Item::EodArmor, Item::GoldenHeart, Item::UltraKey};
/// The names used in rules and files, in the enum's order.
QStringList itemIds();

/// The first six are prizes, in the order of Prize::Kind; the rest last for one run.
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

struct Drop {
    LootKind kind = LootKind::Tokens;
    int weight = 0;
    int least = 0;
    int most = 0;
    bool lucky = false;
    int distance = 0;
    std::optional<Number> limit;
};

struct ItemDrop {
    Item item = Item::Map;
    int distance = 0;
    const ListRow* row = nullptr;
};

/// What the second generator puts in a room at one distance. Chances are from 0 to 1, or in percent if whole.
struct Depth {
    /// Empty for every dead end.
    std::optional<int> leastChests = 0;
    std::optional<int> mostChests = 0;
    int blockedChance = 0;
    int rockShare = 0;
    double eliteChance = 0;
    double mimicChance = 0;
    EnemyStats mimic = {};
};

/// Everything that the game takes from the rulebook, as plain values.
struct GameRules {
    explicit GameRules(const Rulebook& rules);

    int distanceOf(QPoint room) const { return (room - start).manhattanLength(); }
    bool contains(QPoint room) const {
        return room.x() >= 0 && room.y() >= 0 && room.x() < worldSize && room.y() < worldSize;
    }
    /// One of the rooms at a distance, picked by the generator.
    QPoint roomAt(int distance, Random& random) const;
    /// The side of a room that faces the start.
    Direction sideFacingStart(QPoint room) const;
    /// Past the last known cap, that one holds.
    GearCap gearAt(int distance) const { return gear.at(static_cast<size_t>(distance)); }
    const Depth& depthAt(int distance) const { return depths.at(static_cast<size_t>(distance)); }
    const EnemyStats& statsOf(EnemyKind kind, int distance) const;
    const ListRow& itemRow(Item item) const;
    bool isSpawnable(Spot spot) const;

    const Rulebook& book;
    EnemyRules enemies;
    arcade::ArcadeRules arcade;
    int worldSize;
    QPoint start;
    int spawnClearance;
    int chestChance;
    int blockedChance;
    int gateShare;
    int fuse;
    /// Under the first generator, and under the second.
    int enemyKeyChance;
    int keyChance;
    int ultraKeyChance;
    /// Walls, with the primary tiles and the doors open.
    Room blankRoom;
    std::vector<Spot> primaryTiles;
    std::vector<Spot> spawnTiles;
    std::vector<GearCap> gear;
    std::vector<Depth> depths;
    std::vector<Drop> drops;
    /// In order of distance.
    std::vector<ItemDrop> items;
};

using GameRulesPtr = std::shared_ptr<const GameRules>;

} // namespace tower::adventure
