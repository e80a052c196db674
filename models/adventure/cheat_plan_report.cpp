#include "models/adventure/cheat_plan_report.h"

#include "models/adventure/doorway.h"
#include "models/adventure/unlocks.h"
#include "models/common/text.h"

namespace tower {
namespace {

using Purchase = std::optional<CheatPurchase>;

/// One planner's answers about one distance.
struct CheatPlan {
    RulebookPtr book;
    std::shared_ptr<const CheatPlanner> planner;
    int distance = 0;

    Trip tripOf(const CheatPurchase& purchase) const { return {compiled<EnemyRules>(book), purchase.result}; }

    Cell cost(const Purchase& purchase, Why why) const {
        if (purchase && why) {
            const Number hearts = planner->costOf(Cheat::Hearts, purchase->hearts, why);
            const Number armor = planner->costOf(Cheat::Armor, purchase->armor, why);
            tripOf(*purchase).survivableDistance(why);
            why->push_back(
                worked(Text::tr("Cost of the plan"), "hearts + armor", {{"hearts", hearts}, {"armor", armor}}));
            why->back().remark =
                Text::tr("The cheapest of all amounts of armor, each with the fewest hearts that suffice.");
        }
        return purchase ? Cell(purchase->cost) : Cell(Missing{});
    }
};

QString purchaseWords(const CheatPurchase& purchase) {
    if (purchase.hearts == 0 && purchase.armor == 0) {
        return Text::tr("You need to buy nothing.");
    }
    if (purchase.hearts == 0 || purchase.armor == 0) {
        return Text::tr("Buy %n level(s) of %1.", nullptr, purchase.hearts + purchase.armor)
            .arg(cheatName(purchase.armor == 0 ? Cheat::Hearts : Cheat::Armor));
    }
    return Text::tr("Buy %n level(s) of Hearts and %1 of Armor.", nullptr, purchase.hearts).arg(purchase.armor);
}

/// What would do, where no purchase does.
struct SwordAdvice {
    std::optional<int> sword;
    std::optional<int> dropsAt;

    QString words() const {
        if (!sword) {
            return Text::tr("No sword is enough either.");
        }
        return dropsAt ? Text::tr("With every cheat you would need sword %1, which drops from distance %2.")
                             .arg(*sword)
                             .arg(*dropsAt)
                       : Text::tr("With every cheat you would need sword %1. Nobody has published where one drops.")
                             .arg(*sword);
    }
};

Table planTable(const CheatPlan& plan, const SwordAdvice& advice) {
    static constexpr std::array cheats{Cheat::Hearts, Cheat::Armor};
    const Purchase purchase = plan.planner->survivable(plan.distance);
    const Purchase safe = plan.planner->safe(plan.distance);
    Table table{"cheat-plan", Text::tr("Shopping list"), purchase ? 2 : 0};
    table.add("cheat", Text::tr("Cheat"),
              [](int row, Why) -> Cell { return Label{cheatName(rowOf(cheats, row)), cheatIds().at(row)}; });
    const auto addPlan = [&](const QString& prefix, const Purchase& shown, const QString& buyTitle,
                             const QString& costTitle) {
        const auto levels = [shown](int row) { return row == 0 ? shown->hearts : shown->armor; };
        table.add(prefix + "buy", buyTitle, [=](int row, Why why) {
            plan.cost(shown, why);
            return shown ? Cell(qint64(levels(row))) : Cell(Missing{});
        });
        table.add(prefix + "cost", costTitle, [=](int row, Why why) {
            return shown ? Cell(plan.planner->costOf(rowOf(cheats, row), levels(row), why)) : Cell(Missing{});
        });
    };
    addPlan({}, purchase, Text::tr("Levels to buy"), Text::tr("Cost"));
    table.add("stat", Text::tr("You then have"), [=](int row, Why) -> Cell {
        return qint64(row == 0 ? purchase->result.hearts : purchase->result.armor);
    });
    addPlan("safe_", safe, Text::tr("Safe plan: levels"), Text::tr("Safe plan: cost"));

    const auto count = [](const std::optional<int>& value) {
        return value ? Cell(qint64(*value)) : Cell(Missing{});
    };
    table.summary = {
        {"reachable", Text::tr("Within reach"), purchase.has_value()},
        {"distance", Text::tr("Distance (one room, entered with full hearts)"), qint64(plan.distance)},
        {"cost", Text::tr("Cost"), plan.cost(purchase, nullptr)},
        {"hearts_bought", Text::tr("Levels of Hearts"),
         count(purchase ? std::optional(purchase->hearts) : std::nullopt)},
        {"armor_bought", Text::tr("Levels of Armor"),
         count(purchase ? std::optional(purchase->armor) : std::nullopt)},
        {"trip_damage", Text::tr("Hearts lost on the whole trip there"),
         purchase ? cellOr(plan.tripOf(*purchase).damageUpTo(plan.distance)) : Missing{}},
        {"safe_cost", Text::tr("Cost to be safe"), plan.cost(safe, nullptr)},
        {"furthest_distance", Text::tr("Furthest with every cheat"), qint64(plan.planner->furthest())},
        {"sword_needed", Text::tr("Sword needed, where cheats are not enough"), count(advice.sword)},
        {"sword_distance", Text::tr("That sword drops from distance"), count(advice.dropsAt)},
    };
    table.notes +=
        purchase ? Text::tr("For fighting from the doorway, against ordinary enemies only.") : advice.words();
    return table;
}

Table frontierTable(const CheatPlan& plan) {
    Table table{"cheat-plan-by-distance", Text::tr("By distance"), plan.planner->furthest() + 1};
    table.addCounter("distance", Text::tr("Distance"));
    table.add("cost", Text::tr("Tokens to survive one room"),
              [=](int distance, Why why) { return plan.cost(plan.planner->survivable(distance), why); });
    table.add("hearts", Text::tr("Levels of Hearts"),
              [=](int distance, Why) -> Cell { return qint64(plan.planner->survivable(distance)->hearts); });
    table.add("armor", Text::tr("Levels of Armor"),
              [=](int distance, Why) -> Cell { return qint64(plan.planner->survivable(distance)->armor); });
    table.add("safe_cost", Text::tr("Tokens to be safe"),
              [=](int distance, Why why) { return plan.cost(plan.planner->safe(distance), why); });
    return table;
}

/// Up to a million times the tokens in question: the far end costs so much that it would squeeze the rest flat.
Plot frontierPlot(const Table& frontier, const Number& around) {
    const Number mostTokens = std::max(around, Number(1)) * 1'000'000;
    Plot plot{{Text::tr("Tokens"), Scale::Log}, {Text::tr("Distance")}};
    plot.y.fromZero = false;
    for (const auto& [key, name] :
         {std::pair("cost", Text::tr("One room survivable")), std::pair("safe_cost", Text::tr("Safe"))}) {
        std::vector<PlotPoint>& points = plot.series.emplace_back(Series{name, {}, true}).points;
        for (int distance = 0; distance < frontier.rowCount; ++distance) {
            if (const auto cost = numberIn(frontier.column(key).at(distance));
                cost && (*cost <= mostTokens || points.size() < 2)) {
                // A log axis has no 0, so what is free stands at one token.
                const Number tokens = std::max(*cost, Number(1));
                if (!points.empty() && points.back().x == tokens) {
                    points.pop_back();
                }
                points.push_back({tokens, distance});
            }
        }
    }
    return plot;
}

std::vector<Answer> planAnswers(const CheatPlan& plan, const CheatPurchase& purchase, const CheatGoal& goal,
                                const NumberFormat& format) {
    const auto inTokens = [&](const Number& amount) { return Text::tr("%1 tokens").arg(format.amount(amount)); };
    const int distance = plan.distance;
    const auto explain = [=](Why why) { plan.cost(purchase, why); };
    const Trip trip = plan.tripOf(purchase);
    const qint64 damage = trip.damageUpTo(distance).value();
    std::vector<Answer> answers{
        goal.target
            ? Answer{Text::tr("To survive one room at %1").arg(distance), inTokens(purchase.cost),
                     purchaseWords(purchase), explain, QString("cost %1").arg(distance), -purchase.cost}
            : Answer{Text::tr("Your %1 tokens reach").arg(format.amount(goal.tokens)),
                     Text::tr("One room to %1").arg(distance),
                     purchaseWords(purchase) + u' ' + Text::tr("It costs %1.").arg(format.amount(purchase.cost)),
                     explain, "reach", distance},
        {Text::tr("The whole trip there costs"),
         Text::tr("%n heart(s)", nullptr, static_cast<int>(std::min<qint64>(damage, 1'000'000'000))),
         damage < purchase.result.hearts
             ? Text::tr("Your %1 are enough, even with no pickups.").arg(purchase.result.hearts)
             : Text::tr("Hearts do not refill: with no pickups, your %1 last to %2.")
                   .arg(purchase.result.hearts)
                   .arg(trip.endurance()),
         [=](Why why) { trip.damageUpTo(distance, why); }, QString("trip %1").arg(distance), -damage},
    };
    const Purchase safe = plan.planner->safe(distance);
    answers.push_back({Text::tr("To be safe to %1 instead").arg(distance),
                       safe ? inTokens(safe->cost) : Text::tr("Not for sale"),
                       safe ? purchaseWords(*safe) : Text::tr("No armor that you can buy stops all damage."),
                       [=](Why why) { plan.cost(safe, why); }, QString("safe %1").arg(distance)});
    if (distance < plan.planner->furthest()) {
        const Purchase next = plan.planner->survivable(distance + 1);
        answers.push_back({Text::tr("One room further"), inTokens(next->cost), purchaseWords(*next),
                           [=](Why why) { plan.cost(next, why); }, QString("next %1").arg(distance)});
    }
    return answers;
}

} // namespace

CheatPlanReport cheatPlanReport(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned,
                                const CheatGoal& goal, const NumberFormat& format, const Progress& progress) {
    compiled<EnemyRules>(book)->requireDistance(goal.target.value_or(0));
    const auto planner = std::make_shared<const CheatPlanner>(book, player, owned, progress);
    const CheatPlan plan{book, planner, goal.target ? *goal.target : planner->furthest(goal.tokens)};
    const Purchase purchase = planner->survivable(plan.distance);
    const int furthest = planner->furthest();
    Table frontier = frontierTable(plan);
    Plot plot =
        frontierPlot(frontier, goal.target ? purchase.value_or(*planner->survivable(furthest)).cost : goal.tokens);

    Report report;
    SwordAdvice advice;
    if (purchase) {
        report.answers = planAnswers(plan, *purchase, goal, format);
        plot.marks.push_back({Text::tr("this plan"), std::max(purchase->cost, Number(1)), plan.distance});
    } else {
        advice.sword = planner->swordNeeded(plan.distance);
        advice.dropsAt = advice.sword ? compiled<GearCaps>(book)->distanceOfSword(*advice.sword) : std::nullopt;
        const Purchase most = planner->survivable(furthest);
        const auto explain = [=](Why why) { plan.cost(most, why); };
        report.answers = {{Text::tr("To survive one room at %1").arg(plan.distance),
                           Text::tr("No purchase is enough"), advice.words(), explain},
                          {Text::tr("Cheats alone reach"), Text::tr("One room to %1").arg(furthest),
                           purchaseWords(*most) + u' ' + Text::tr("It costs %1.").arg(format.amount(most->cost)),
                           explain}};
    }
    if (!goal.target) {
        plot.marks.push_back({Text::tr("your tokens"), goal.tokens});
    }
    report.sections.push_back({planTable(plan, advice), {plot}, {}, 0, "cost"});
    report.sections.push_back({std::move(frontier), {plot}, "cost", std::min(plan.distance, furthest), "cost"});
    return {std::move(report), purchase};
}

} // namespace tower
