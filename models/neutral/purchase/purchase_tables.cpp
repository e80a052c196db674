#include "models/neutral/purchase/purchase_tables.h"

#include "models/common/text.h"
#include "models/neutral/reports/neutral_tables.h"

namespace tower::neutral {

Label levelsLabel(const Levels& levels) {
    QStringList parts;
    for (const qint64 level : levels.values) {
        parts += QString::number(level);
    }
    return {parts.join(" / "), parts.join(u',')};
}

Number rateNeeded(const PurchaseGoal& goal, const Number& sphere) {
    if (goal.kind == PurchaseGoal::Kind::Rate) {
        return goal.rate;
    }
    if (goal.hours.isZero()) {
        throw InputError(Cause::OutOfRange, NeutralText::tr("The time to reach a size must be above 0."));
    }
    return std::max(Number(0), goal.size - sphere) / (goal.hours * secondsPerHour);
}

std::optional<Purchase> purchaseFor(const PurchasePlanner& planner, const NeutralState& state,
                                    const PurchaseGoal& goal) {
    planner.rules().requireValid(state.levels, state.points);
    return goal.kind == PurchaseGoal::Kind::Budget
               ? planner.forBudget(state.levels, state.points, goal.budget)
               : planner.forRate(state.levels, state.points, rateNeeded(goal, state.sphere));
}

Number gapInPercent(const Purchase& plan) {
    // The result is a percentage with four decimals.
    return (shownGap(plan.gap) * 1'000'000).ceil() / 10'000;
}

Derivation purchaseDerivation(const Rulebook& book, const Purchase& plan, bool forBudget) {
    const QString search =
        NeutralText::tr(
            "We found the levels %1 by searching %n range(s) of levels, skipping those that cannot do better.",
            nullptr, plan.nodes)
            .arg(levelsLabel(plan.levels).text);
    QString proof = NeutralText::tr("The search proves that no plan is better.");
    if (plan.gap != 0) {
        const QString words =
            forBudget ? NeutralText::tr("The search proves that no plan grows the sphere faster by more than %1%.")
                      : NeutralText::tr("The search proves that no plan is cheaper by more than %1%.");
        proof = words.arg(NumberFormat().amount(gapInPercent(plan)));
    }
    return described(NeutralText::tr("Why this plan"),
                     search + u' ' + proof + u' ' + NeutralText::tr("Cost and growth are then worked out exactly."),
                     {book.rule("neutral.triangle").cite(), book.rule("neutral.cap").cite()});
}

Number purchaseRate(const NeutralRules& rules, const Purchase& plan, Points points, Why why) {
    if (why) {
        why->push_back(purchaseDerivation(rules.book, plan, true));
        rules.totalRate(plan.levels, points.production, why);
    }
    return plan.rate;
}

Table shoppingListTable(const RulebookPtr& book, const NeutralState& state, const std::optional<Purchase>& plan,
                        bool forBudget) {
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    const auto prices = std::make_shared<const TierPrices>(*book, state.points.total());
    const Levels levels = plan ? plan->levels : rules->caps(state.points.maxLevel);
    const int production = state.points.production;
    const auto planned = [=](qint64 count, Why why) -> Cell {
        if (why && plan) {
            why->push_back(purchaseDerivation(*book, *plan, forBudget));
        }
        return count;
    };
    Table table{"neutral-plan", plan ? NeutralText::tr("Shopping list") : NeutralText::tr("At all caps"),
                tierCount};
    addTierColumns(table);
    table.add("owned", NeutralText::tr("Owned"), [=](int tier, Why) -> Cell { return state.levels[tier]; });
    table.add("buy", NeutralText::tr("Buy"),
              [=](int tier, Why why) { return planned(levels[tier] - state.levels[tier], why); });
    table.add("level", NeutralText::tr("Up to level"),
              [=](int tier, Why why) { return planned(levels[tier], why); });
    table.add("cost", NeutralText::tr("Cost in resources"), [=](int tier, Why why) -> Cell {
        return (*prices)[tier].cost(state.levels[tier], levels[tier], why);
    });
    table.add("rate_before", NeutralText::tr("Growth a second, before"), [=](int tier, Why why) -> Cell {
        return rules->tierRate(tier, state.levels[tier], production, why);
    });
    table.add("rate", NeutralText::tr("Growth a second, after"),
              [=](int tier, Why why) -> Cell { return rules->tierRate(tier, levels[tier], production, why); });
    table.markPrices({"cost"});
    table.prefer(Better::Higher, {"rate"});
    table.summary = {
        {"rate", NeutralText::tr("Growth a second, after"), rules->totalRate(levels, production)},
        {"cost", NeutralText::tr("Cost in resources"), prices->cost(state.levels, levels)},
        {"gap", NeutralText::tr("Most that another plan could gain, as a fraction"),
         plan ? Cell(shownGap(plan->gap)) : Cell(Missing{})},
        {"rate_before", NeutralText::tr("Growth a second, before"), rules->totalRate(state.levels, production)},
        {"reachable", NeutralText::tr("Within reach"), plan.has_value()},
    };
    table.verdictKeys = {"reachable"};
    if (!plan) {
        table.notes +=
            NeutralText::tr("The target is out of reach: this is what you get with every tier at its cap.");
    }
    return table;
}

} // namespace tower::neutral
