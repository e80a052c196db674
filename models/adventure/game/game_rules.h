#pragma once

#include "models/adventure/cheats.h"
#include "models/adventure/enemy_rules.h"
#include "models/adventure/game/room.h"
#include "models/adventure/unlocks.h"
#include "models/arcade/arcade_rules.h"

namespace tower {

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
    const ListRow& itemRow(Item item) const;
    bool isSpawnable(Spot spot) const;

    const Rulebook& book;
    EnemyRules enemies;
    ArcadeRules arcade;
    int worldSize;
    QPoint start;
    int spawnClearance;
    int chestChance;
    int blockedChance;
    int gateShare;
    int fuse;
    int enemyKeyChance;
    int ultraKeyChance;
    /// Walls, with the primary tiles and the doors open.
    Room blankRoom;
    std::vector<Spot> primaryTiles;
    std::vector<Spot> spawnTiles;
    std::vector<GearCap> gear;
    std::vector<Drop> drops;
    /// In order of distance.
    std::vector<ItemDrop> items;
};

using GameRulesPtr = std::shared_ptr<const GameRules>;

} // namespace tower
