#include "models/adventure/enemy_tables.h"

#include "models/adventure/unlocks.h"
#include "models/common/text.h"
#include "models/report/rules_table.h"

#include <array>
#include <map>

namespace tower::adventure {
namespace {

QString doorwayNote() {
    return EnemiesText::tr("Hearts lost are for fighting from the doorway, without elites.");
}

Missing blockedRoom() {
    return {EnemiesText::tr("sword too weak")};
}

void addRoomDamage(Table& table, const QString& key, const QString& title, const std::shared_ptr<const Trip>& trip,
                   int nearest) {
    table.add(key, title,
              [=](int row, Why why) { return cellOr(trip->damageIn(nearest + row, why), blockedRoom()); });
}

void addTripColumns(Table& table, const std::shared_ptr<const Trip>& trip, int nearest) {
    addRoomDamage(table, "room_damage", EnemiesText::tr("Hearts lost per room"), trip, nearest);
    table.add("trip_damage", EnemiesText::tr("Hearts lost on the way"),
              [=](int row, Why why) { return cellOr(trip->damageUpTo(nearest + row, why), blockedRoom()); });
    table.prefer(Better::Lower, {"hits", "room_damage", "trip_damage"});
    table.notes += doorwayNote();
    table.caption = (trip->player().impaler ? EnemiesText::tr("%1, with sword %2, the Impaler and armor %3")
                                            : EnemiesText::tr("%1, with sword %2 and armor %3"))
                        .arg(table.title)
                        .arg(trip->player().sword)
                        .arg(trip->player().armor);
}

void addUnlockNames(Table& table, const Rulebook& book, int nearest) {
    table.add("unlocks", EnemiesText::tr("Unlocks"),
              [unlocks = unlocksOf(book), nearest](int row, Why why) -> Cell {
                  QStringList names;
                  for (const Unlock& unlock : unlocks) {
                      if (unlock.distance == nearest + row) {
                          names += unlock.name;
                          if (why) {
                              why->insert(why->begin(), unlock.source);
                          }
                      }
                  }
                  return Label{names.join("; ")};
              });
}

Cell mimicCell(const Rule& rule, int distance, Why why) {
    const Number value = rule({distance}, why);
    return rule.formula.bounds.whole ? cellOr(value.toInteger()) : Cell(value);
}

/// The mimics' table cells, by stat and distance. They are the same for every player, so they are computed once.
struct MimicCells {
    explicit MimicCells(const Rulebook& book) {
        const int first = book.rule("adventure.mimic.distance").count();
        const int last = book.rule("adventure.world.max_distance").count();
        for (const QString stat : {"health", "armor", "attack", "chance"}) {
            const Rule& rule = book.rule("adventure.mimic." + stat);
            std::vector<Cell>& cells = byStat[stat] = std::vector<Cell>(static_cast<size_t>(last) + 1);
            for (int distance = first; distance <= last; ++distance) {
                cells[static_cast<size_t>(distance)] = mimicCell(rule, distance, nullptr);
            }
        }
    }

    std::map<QString, std::vector<Cell>> byStat;
};

void addMimicColumns(Table& table, const RulebookPtr& book, int nearest) {
    const auto mimics = compiled<MimicCells>(book);
    const auto add = [&](const QString& stat, const QString& title, Unit unit = Unit::Plain) {
        table.add(
            "mimic_" + stat, title,
            [mimics, &cells = mimics->byStat.at(stat), &rule = book->rule("adventure.mimic." + stat),
             nearest](int row, Why why) {
                const Cell& cell = rowOf(cells, nearest + row);
                return why && numberIn(cell) ? mimicCell(rule, nearest + row, why) : cell;
            },
            unit);
    };
    add("chance", EnemiesText::tr("Chests that are mimics"), Unit::Share);
    table.columns.back().changesEveryRow = true;
    add("health", EnemiesText::tr("Mimic health"));
    add("armor", EnemiesText::tr("Mimic armor"));
    add("attack", EnemiesText::tr("Mimic attack"));
}

Label kindCell(Unlock::Kind kind) {
    const std::array labels{Label{EnemiesText::tr("Gear"), "gear"},     Label{EnemiesText::tr("Item"), "item"},
                            Label{EnemiesText::tr("Cards"), "cards"},   Label{EnemiesText::tr("Reward"), "reward"},
                            Label{EnemiesText::tr("Danger"), "danger"}, Label{EnemiesText::tr("Gear"), "gear"},
                            Label{EnemiesText::tr("Market"), "market"}, Label{EnemiesText::tr("Module"), "module"}};
    return labels.at(static_cast<size_t>(kind));
}

} // namespace

Table enemiesTable(const RulebookPtr& book, int nearest, int furthest, const std::optional<Player>& player) {
    const EnemyRulesPtr rules = compiled<EnemyRules>(book);
    rules->requireDistance(nearest);
    rules->requireDistance(furthest);
    Table table{"enemies", EnemiesText::tr("Enemies"), furthest - nearest + 1};
    table.addCounter("distance", EnemiesText::tr("Distance"), nearest);
    const auto addStat = [&](const QString& key, const QString& title, const EnemyType& type, const Rule& rule,
                             int EnemyStats::* stat, int from = 0) {
        table.add(key, title, [rules, &type, &rule, stat, from, nearest](int row, Why why) -> Cell {
            if (nearest + row < from) {
                return Missing{};
            }
            return why ? rule.whole({nearest + row}, why) : qint64(type.at(nearest + row).*stat);
        });
    };
    const EnemyType& ordinary = rules->ordinary;
    const EnemyType& elites = rules->elites;
    addStat("count", EnemiesText::tr("Count"), ordinary, ordinary.count, &EnemyStats::count);
    addStat("health", EnemiesText::tr("Health"), ordinary, ordinary.health, &EnemyStats::health);
    addStat("armor", EnemiesText::tr("Armor"), ordinary, ordinary.armor, &EnemyStats::armor);
    addStat("attack", EnemiesText::tr("Attack"), ordinary, ordinary.attack, &EnemyStats::attack);
    if (player) {
        rules->requireValid(*player);
        table.add("hits", EnemiesText::tr("Hits to kill"), [=](int row, Why why) {
            return cellOr(hitsToKill(*rules, rules->ordinary, *player, nearest + row, why), blockedRoom());
        });
        addTripColumns(table, std::make_shared<const Trip>(rules, *player), nearest);
        table.add("elite_room_damage", EnemiesText::tr("Hearts lost to elites"), [=](int row, Why why) {
            return cellOr(eliteRoomDamage(*rules, *player, nearest + row, why), blockedRoom());
        });
    }
    addUnlockNames(table, *book, nearest);
    addStat("elite_count", EnemiesText::tr("Elites"), elites, elites.count, &EnemyStats::count, rules->elitesFrom);
    addStat("elite_health", EnemiesText::tr("Elite health"), elites, elites.health, &EnemyStats::health,
            rules->elitesFrom);
    addStat("elite_armor", EnemiesText::tr("Elite armor"), elites, elites.armor, &EnemyStats::armor,
            rules->elitesFrom);
    addStat("elite_attack", EnemiesText::tr("Elite attack"), elites, elites.attack, &EnemyStats::attack);
    if (player) {
        table.add("elite_damage", EnemiesText::tr("Damage taken, elite hit"),
                  [=](int row, Why why) -> Cell { return eliteDamage(*rules, *player, nearest + row, why); });
        table.prefer(Better::Lower, {"elite_damage", "elite_room_damage"});
        table.markPersonal({"hits", "room_damage", "trip_damage", "elite_damage", "elite_room_damage"});
    }
    addMimicColumns(table, book, nearest);
    if (nearest == 0) {
        table.notes += EnemiesText::tr("We assume that the start room is empty.");
    }
    return table;
}

Table damageTable(const RulebookPtr& book, const Trip& trip) {
    const Player& player = trip.player();
    const EnemyRulesPtr rules = compiled<EnemyRules>(book);
    rules->requireValid(player);
    Table table{"damage", EnemiesText::tr("Hearts lost"), rules->maxDistance + 1};
    table.addCounter("distance", EnemiesText::tr("Distance"));
    addTripColumns(table, std::make_shared<const Trip>(trip), 0);
    table.add("elite_room", EnemiesText::tr("Hearts lost with elites"), [=](int distance, Why why) {
        return distance < rules->elitesFrom
                   ? Cell(Missing{})
                   : cellOr(roomDamageWithElites(*rules, player, distance, why), blockedRoom());
    });
    table.prefer(Better::Lower, {"elite_room"});
    Player armored = player;
    armored.armor = std::min(rules->statCap, player.armor + 1);
    addRoomDamage(table, "room_damage_more_armor", EnemiesText::tr("Hearts lost with +1 armor"),
                  std::make_shared<const Trip>(rules, armored), 0);
    return table;
}

Table reachTable(const RulebookPtr& book, const Player& player) {
    const EnemyRulesPtr rules = compiled<EnemyRules>(book);
    rules->requireValid(player);
    const Trip trip(rules, player);
    const int survivable = trip.survivableDistance();
    Table table{"reach", EnemiesText::tr("Reach")};
    table.summary = {
        {"safe_distance", EnemiesText::tr("Safe distance (no hearts lost)"), qint64(trip.safeDistance())},
        {"survivable_distance", EnemiesText::tr("Survivable distance (one room, entered with full hearts)"),
         qint64(survivable)},
        {"trip_damage", EnemiesText::tr("Hearts lost on the whole trip there"),
         cellOr(trip.damageUpTo(survivable))},
        {"trip_distance", EnemiesText::tr("Distance reached with no hearts picked up"), qint64(trip.endurance())},
    };
    table.notes += doorwayNote();
    return table;
}

Table unlocksTable(const RulebookPtr& book) {
    const auto unlocks = std::make_shared<std::vector<Unlock>>(unlocksOf(*book));
    std::ranges::copy(unlocksWithoutDistance(*book), std::back_inserter(*unlocks));
    Table table{"unlocks", EnemiesText::tr("Unlocks"), static_cast<int>(unlocks->size())};
    const auto add = [&](const QString& key, const QString& title, Cell (*cellOf)(const Unlock&)) {
        table.add(key, title, [=](int row, Why why) {
            if (why) {
                why->push_back(rowOf(*unlocks, row).source);
            }
            return cellOf(rowOf(*unlocks, row));
        });
    };
    table.rowKey = "name";
    add("distance", EnemiesText::tr("Distance"),
        [](const Unlock& unlock) { return unlock.hasDistance() ? Cell(qint64(unlock.distance)) : Missing{}; });
    add("kind", EnemiesText::tr("Kind"), [](const Unlock& unlock) -> Cell { return kindCell(unlock.kind); });
    add("name", EnemiesText::tr("Unlock"), [](const Unlock& unlock) -> Cell { return Label{unlock.name}; });
    add("confidence", EnemiesText::tr("Confidence"),
        [](const Unlock& unlock) -> Cell { return confidenceCell(*unlock.source.confidence()); });
    add("detail", EnemiesText::tr("Detail"), [](const Unlock& unlock) -> Cell { return Label{unlock.detail}; });
    for (const Unlock& unlock : *unlocks) {
        table.rowIds += dataText(kindCell(unlock.kind)) + unlock.name;
    }
    table.notes += EnemiesText::tr("The Market sells for emeralds. No price is in our sources.");
    return table;
}

} // namespace tower::adventure
