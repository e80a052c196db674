#include "models/adventure/game/game_rules.h"

#include "models/common/text.h"

#include <algorithm>

namespace tower::adventure {
namespace {

std::vector<Drop> readDrops(const Rulebook& book) {
    std::vector<Drop> drops;
    const Rule& rule = book.rule("adventure.drops");
    for (const ListRow& row : rule.rows) {
        const int kind = arcade::choiceIn(rule, row, "kind", lootKindIds());
        const int least = std::max(1, *row.count("least"));
        Drop drop{static_cast<LootKind>(kind),
                  *row.count("weight"),
                  least,
                  std::max(least, *row.count("most")),
                  row.count("lucky") != 0,
                  0,
                  {}};
        // Cards are skipped, because each card has its own distance. Only prizes take a limit from this table,
        // since bombs are limited by the stat cap.
        for (const ListRow& reward : book.rule("adventure.rewards").rows) {
            if (reward.labels["kind"] == lootKindIds().at(kind) && drop.kind != LootKind::Cards) {
                drop.distance = *reward.count("distance");
                drop.limit = isCountedPrize(drop.kind) ? reward.number("limit") : std::nullopt;
            }
        }
        drops.push_back(drop);
    }
    return drops;
}

std::vector<RoomOdds> readRoomOdds(const Rulebook& book, const EnemyRules& enemies) {
    const auto mimic = [&](const QString& stat) -> const Rule& { return book.rule("adventure.mimic." + stat); };
    const double eliteChance = book.rule("adventure.elite.chance")().toDouble();
    std::vector<RoomOdds> roomOdds;
    for (int d = 0; d <= enemies.maxDistance; ++d) {
        RoomOdds& odds = roomOdds.emplace_back();
        int from = 0;
        for (const ListRow& row : book.rule("adventure.room.chests").rows) {
            if (const int start = *row.count("distance"); start <= d && start >= from) {
                from = start;
                odds.leastChests = row.count("least");
                odds.mostChests = row.count("most");
            }
        }
        odds.blockedChance = book.rule("adventure.room.blocked_by_distance").count({d});
        odds.rockShare = book.rule("adventure.room.rock_share").count({d});
        odds.eliteChance = d >= enemies.elitesFrom ? eliteChance : 0;
        odds.mimicChance = d >= enemies.mimicsFrom ? mimic("chance")({d}).toDouble() : 0;
        odds.mimic = {1, mimic("health").count({d}), mimic("armor").count({d}), mimic("attack").count({d})};
    }
    return roomOdds;
}

} // namespace

QStringList generatorIds() {
    return {"1", "2"};
}

QStringList itemIds() {
    return {"map", "compass", "boots", "eod_armor", "golden_heart", "ultra_key"};
}

QStringList lootKindIds() {
    return {"tokens", "resources", "gems",  "skill_points", "artifact", "cards",
            "hearts", "keys",      "bombs", "sword",        "armor",    "item"};
}

GameRules::GameRules(const Rulebook& rules)
    : book(rules), enemies(rules), arcade(rules), worldSize(rules.rule("adventure.world.size").count()),
      start(QPoint(1, 1) * rules.rule("adventure.world.start").count()),
      spawnClearance(rules.rule("adventure.room.spawn_clearance").count()),
      chestChance(rules.rule("adventure.room.chest_chance").count()),
      blockedChance(rules.rule("adventure.room.blocked_chance").count()),
      gateShare(rules.rule("adventure.room.gate_share").count()), fuse(rules.rule("adventure.bomb.fuse").count()),
      enemyKeyChance(rules.rule("adventure.drops.enemy_key_chance").count()),
      keyChance(rules.rule("adventure.drops.key_chance").count()),
      ultraKeyChance(rules.rule("adventure.drops.ultra_key_chance").count()),
      roomOdds(readRoomOdds(rules, enemies)), drops(readDrops(rules)) {
    const int size = rules.rule("adventure.room.size").count();
    // A door is in the middle of its wall, and that coordinate must be odd for a primary tile to lie behind it.
    if (size % 4 != 3) {
        throw InputError(
            Cause::Unsupported,
            AdventureText::tr(
                "Rule adventure.room.size must be 7, 11, 15, 19, 23, 27 or 31, so that the doors meet the maze."));
    }
    if (!contains(start) ||
        std::max(distanceOf({0, 0}), distanceOf(QPoint(1, 1) * (worldSize - 1))) > enemies.maxDistance) {
        throw InputError(
            Cause::Unsupported,
            AdventureText::tr("The rules adventure.world.size, start and max_distance do not fit together."));
    }
    blankRoom.width = blankRoom.height = size;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            blankRoom.tiles[Spot::at(x, y)] = x % 2 == 1 && y % 2 == 1 ? Tile::Floor : Tile::Wall;
        }
    }
    primaryTiles = blankRoom.all(Tile::Floor);
    std::copy_if(primaryTiles.begin(), primaryTiles.end(), std::back_inserter(spawnTiles),
                 [this](Spot spot) { return isSpawnable(spot); });
    for (const Direction side : allDirections) {
        blankRoom.tiles[blankRoom.door(side)] = Tile::Floor;
    }

    const GearCaps caps(rules);
    for (int distance = 0; distance <= enemies.maxDistance; ++distance) {
        const GearCap known = caps.at(distance);
        const GearCap before = gear.empty() ? GearCap{0, 0} : gear.back();
        gear.push_back({known.sword ? known.sword : before.sword, known.armor ? known.armor : before.armor});
    }
    // An item that a rules file adds has no effect that we know, so it does not drop.
    for (const ListRow& row : rules.rule("adventure.items").rows) {
        if (const qsizetype item = itemIds().indexOf(row.labels["kind"]); item >= 0) {
            items.push_back({static_cast<Item>(item), *row.count("distance"), &row});
        }
    }
    std::stable_sort(items.begin(), items.end(),
                     [](const ItemDrop& left, const ItemDrop& right) { return left.distance < right.distance; });
}

const EnemyStats& GameRules::statsOf(EnemyKind kind, int distance) const {
    if (kind == EnemyKind::Mimic) {
        return roomOddsAt(distance).mimic;
    }
    return kind == EnemyKind::Elite ? enemies.elites.at(distance) : enemies.at(distance);
}

bool GameRules::isSpawnable(Spot spot) const {
    return std::all_of(allDirections.begin(), allDirections.end(),
                       [&](Direction side) { return spot.distanceTo(blankRoom.door(side)) >= spawnClearance; });
}

QPoint GameRules::roomAt(int distance, Random& random) const {
    enemies.requireDistance(distance);
    std::vector<QPoint> rooms;
    for (int across = -distance; across <= distance; ++across) {
        const int down = distance - std::abs(across);
        for (const QPoint room : {start + QPoint(across, down), start + QPoint(across, -down)}) {
            if (contains(room) && (rooms.empty() || rooms.back() != room)) {
                rooms.push_back(room);
            }
        }
    }
    if (rooms.empty()) {
        throw InputError(Cause::OutOfRange,
                         AdventureText::tr("The world has no room at distance %1.").arg(distance));
    }
    return rooms.at(static_cast<size_t>(random.below(static_cast<int>(rooms.size()))));
}

Direction GameRules::sideFacingStart(QPoint room) const {
    const QPoint way = start - room;
    if (std::abs(way.x()) > std::abs(way.y())) {
        return way.x() < 0 ? Direction::Left : Direction::Right;
    }
    return way.y() < 0 ? Direction::Up : Direction::Down;
}

const ListRow& GameRules::itemRow(Item item) const {
    const auto drop =
        std::find_if(items.begin(), items.end(), [item](const ItemDrop& each) { return each.item == item; });
    static const ListRow unlisted;
    return drop == items.end() ? unlisted : *drop->row;
}

} // namespace tower::adventure
