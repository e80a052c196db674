#include "models/adventure/cheat_plan_table.h"

#include "models/adventure/doorway.h"
#include "models/adventure/unlocks.h"
#include "models/common/text.h"

namespace tower {
namespace {

using Purchase = std::optional<CheatPurchase>;

Cell costCell(const Purchase& purchase) {
    return purchase ? Cell(purchase->cost) : Cell(Missing{});
}

/// What would do, where no purchase does.
struct SwordAdvice {
    std::optional<int> sword;
    std::optional<int> dropsAt;

    QString words() const {
        if (!sword) {
            return Text::tr("No sword is enough either.");
        }
        return dropsAt
                   ? Text::tr("With every cheat you would need sword %1, which drops from distance %2.")
                         .arg(*sword)
                         .arg(*dropsAt)
                   : Text::tr("With every cheat you would need sword %1. Where one drops is not in our sources.")
                         .arg(*sword);
    }
};

} // namespace

Table cheatPlanTable(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned,
                     const CheatGoal& goal) {
    const EnemyRulesPtr rules = compiled<EnemyRules>(book);
    rules->requireDistance(goal.target.value_or(0));
    const CheatPlanner planner(book, player, owned);
    const int distance = goal.target ? *goal.target : planner.furthest(goal.tokens);
    SwordAdvice advice;
    if (!planner.survivable(distance)) {
        advice.sword = planner.swordNeeded(distance);
        advice.dropsAt = advice.sword ? compiled<GearCaps>(book)->distanceOfSword(*advice.sword) : std::nullopt;
    }

    static constexpr std::array cheats{Cheat::Hearts, Cheat::Armor};
    const Purchase& purchase = planner.survivable(distance);
    const Purchase& safe = planner.safe(distance);
    Table table{"cheat-plan", Text::tr("Shopping list"), purchase ? 2 : 0};
    table.add("cheat", Text::tr("Cheat"),
              [](int row, Why) -> Cell { return Label{cheatName(rowOf(cheats, row)), cheatIds().at(row)}; });
    const auto addPlan = [&](const QString& prefix, const Purchase& shown, const QString& buyTitle,
                             const QString& costTitle) {
        const auto levels = [counts = shown ? std::array{shown->hearts, shown->armor} : std::array{0, 0}](int row) {
            return rowOf(counts, row);
        };
        table.add(prefix + "buy", buyTitle,
                  [=](int row, Why) { return shown ? Cell(qint64(levels(row))) : Cell(Missing{}); });
        table.add(prefix + "cost", costTitle, [=, purchases = planner.purchases()](int row, Why why) {
            return shown ? Cell(purchases.costOf(rowOf(cheats, row), levels(row), why)) : Cell(Missing{});
        });
    };
    addPlan({}, purchase, Text::tr("Levels to buy"), Text::tr("Cost in tokens"));
    table.add("stat", Text::tr("You then have"), [=](int row, Why) -> Cell {
        return qint64(row == 0 ? purchase->result.hearts : purchase->result.armor);
    });
    addPlan("safe_", safe, Text::tr("Levels to lose no heart"), Text::tr("Tokens to lose no heart"));

    const auto count = [](const std::optional<int>& value) {
        return value ? Cell(qint64(*value)) : Cell(Missing{});
    };
    table.summary = {
        {"reachable", Text::tr("Within reach"), purchase.has_value()},
        {"distance", Text::tr("Distance (one room, entered with full hearts)"), qint64(distance)},
        {"cost", Text::tr("Cost in tokens"), costCell(purchase), Unit::Price},
        {"hearts_bought", Text::tr("Heart cheats to buy"),
         count(purchase ? std::optional(purchase->hearts) : std::nullopt)},
        {"armor_bought", Text::tr("Armor cheats to buy"),
         count(purchase ? std::optional(purchase->armor) : std::nullopt)},
        {"trip_damage", Text::tr("Hearts lost on the whole trip there"),
         purchase ? cellOr(Trip(rules, purchase->result).damageUpTo(distance)) : Missing{}},
        {"safe_cost", Text::tr("Tokens to lose no heart"), costCell(safe), Unit::Price},
        {"furthest_distance", Text::tr("Furthest with every cheat"), qint64(planner.furthest())},
        {"sword_needed", Text::tr("Sword needed, where cheats are not enough"), count(advice.sword)},
        {"sword_distance", Text::tr("That sword drops from distance"), count(advice.dropsAt)},
    };
    table.markPrices({"cost", "safe_cost"});
    table.notes +=
        purchase ? Text::tr("For fighting from the doorway, against ordinary enemies only.") : advice.words();
    return table;
}

} // namespace tower
