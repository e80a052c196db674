#include "models/adventure/route/supplies.h"

#include "models/common/text.h"

namespace tower::adventure {
namespace {

/// Returns the distance of each room that the leg fights.
std::vector<int> roomsOf(const Leg& leg) {
    std::vector<int> distances;
    for (int room = 1; room <= leg.rooms.value_or(0); ++room) {
        if (leg.kind == Leg::Kind::Walk) {
            distances.push_back(leg.from + room);
        } else {
            distances.push_back(leg.kind == Leg::Kind::Return ? leg.from - room : leg.to);
        }
    }
    return distances;
}

int wholeCount(const Number& amount) {
    return static_cast<int>(amount.ceil().toInteger().value());
}

/// Advises the levels that make up for a shortfall, less what the levels owned give.
Verdict verdictOn(const RulebookPtr& book, const AdventureInputs& inputs, Cheat cheat, const Number& lacking) {
    const CheatPrices& prices = (*compiled<CheatRules>(book))[cheat];
    const int owned = inputs.cheats.owned[cheat];
    const int wanted = std::clamp(wholeCount(lacking / prices.gain()), owned, prices.limit());
    return {cheat == Cheat::Key ? CheatsText::tr("Keys") : CheatsText::tr("Bombs"),
            wanted - owned,
            prices.cost(owned, wanted),
            {},
            book->rule("adventure.room.blocked_by_distance").cite()};
}

} // namespace

Supplies suppliesFor(const RulebookPtr& book, const Route& route) {
    const auto loot = compiled<RouteRules>(book);
    const EnemyRulesPtr enemies = compiled<EnemyRules>(book);
    const Number keyChance = book->rule("adventure.drops.key_chance")() / 100;
    Supplies supplies;
    for (const Leg& leg : route.legs) {
        for (const int distance : roomsOf(leg)) {
            supplies.keysFound += enemies->at(distance).count * keyChance;
            if (leg.damage > 0 && leg.before.goldenHearts > 0) {
                const Number blocked =
                    loot->chestsAt(distance) * book->rule("adventure.room.blocked_by_distance")({distance}) / 100;
                const Number rocks = blocked * book->rule("adventure.room.rock_share")({distance}) / 100;
                supplies.rocks += rocks;
                supplies.gates += blocked - rocks;
            }
        }
    }
    return supplies;
}

std::array<Verdict, 3> verdictsFor(const RulebookPtr& book, const AdventureInputs& inputs, const Route* route) {
    const Supplies supplies = route ? suppliesFor(book, *route) : Supplies();
    Verdict keys = verdictOn(book, inputs, Cheat::Key, supplies.gates - supplies.keysFound);
    Verdict bombs = verdictOn(book, inputs, Cheat::Bombs, supplies.rocks);
    keys.reason =
        supplies.gates.isZero()
            ? CheatsText::tr("Your plan needs no chest behind a gate, and enemies drop keys anyway.")
            : CheatsText::tr("The hearts that your plan counts on lie behind about %1 gates, and the enemies "
                             "on your way drop about %2 keys.")
                  .arg(wholeCount(supplies.gates))
                  .arg(wholeCount(supplies.keysFound.floor()));
    bombs.reason =
        supplies.rocks.isZero()
            ? CheatsText::tr("Your plan needs no chest behind a rock.")
            : CheatsText::tr("The hearts that your plan counts on lie behind about %1 rocks. Keep that many "
                             "bombs for the rooms that hurt, or buy the Hammer in the Market.")
                  .arg(wholeCount(supplies.rocks));
    if (!supplies.rocks.isZero() && !inputs.hasEodArmor) {
        bombs.reason += u' ' + CheatsText::tr("Without the EOD Armor, step clear of the blast.");
    }
    return {keys, bombs,
            Verdict{CheatsText::tr("Loot Table"), 0, 0,
                    CheatsText::tr("It only lists what can drop, for %1. Enemies > Unlocks has that for free.")
                        .arg(tokensWords(compiled<CheatRules>(book)->lootTable(),
                                         NumberFormat(Notation::Short, QLocale()))),
                    compiled<CheatRules>(book)->lootTable.cite()}};
}

QString verdictWords(const Verdict& verdict) {
    return verdict.levels == 0 ? CheatsText::tr("Buy none")
                               : CheatsText::tr("Buy %n level(s)", nullptr, verdict.levels);
}

Table verdictsTable(const std::array<Verdict, 3>& verdicts) {
    Table table{"route-other-cheats", CheatsText::tr("Other cheats"), static_cast<int>(verdicts.size())};
    const auto add = [&](const QString& key, const QString& title, Cell (*cellOf)(const Verdict&)) {
        table.add(key, title, [=](int row, Why why) {
            const Verdict& verdict = rowOf(verdicts, row);
            if (why) {
                why->push_back(described(verdict.name, verdict.reason, {verdict.source}));
            }
            return cellOf(verdict);
        });
    };
    add("cheat", CheatsText::tr("Cheat"), [](const Verdict& verdict) -> Cell { return Label{verdict.name}; });
    add("verdict", CheatsText::tr("What to do"),
        [](const Verdict& verdict) -> Cell { return Label{verdictWords(verdict)}; });
    add("cost", CheatsText::tr("Cost in tokens"), [](const Verdict& verdict) -> Cell { return verdict.cost; });
    add("reason", CheatsText::tr("Reason"), [](const Verdict& verdict) -> Cell { return Label{verdict.reason}; });
    table.markPrices({"cost"});
    return table;
}

} // namespace tower::adventure
