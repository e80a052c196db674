#include "models/neutral/purchase/plan_tables.h"

#include "models/common/text.h"

namespace tower::neutral {
namespace {

Cell ratioOf(const Number& value, const Number& base) {
    if (!base.isZero()) {
        return value / base;
    }
    return value.isZero() ? Cell(Number(1)) : Cell(Missing{});
}

Label levelsLabel(const Levels& levels) {
    QStringList parts;
    for (const qint64 level : levels.values) {
        parts += QString::number(level);
    }
    return {parts.join(" / "), parts.join(u',')};
}

Number planCost(const RulebookPtr& book, const Levels& start, const Levels& end, Points points, const Number& known,
                Why why) {
    return why ? TierPrices(*book, points.total()).cost(start, end, why) : known;
}

} // namespace

Number rateNeeded(const PurchaseGoal& goal, const Number& sphere) {
    constexpr int secondsInHour = 3600;
    if (goal.kind == PurchaseGoal::Kind::Rate) {
        return goal.rate;
    }
    if (goal.hours.isZero()) {
        throw InputError(Cause::OutOfRange, NeutralText::tr("The time to reach a size must be above 0."));
    }
    return std::max(Number(0), goal.size - sphere) / (goal.hours * secondsInHour);
}

std::optional<Plan> planFor(const PurchasePlanner& planner, const NeutralState& state, const PurchaseGoal& goal) {
    planner.rules().requireValid(state.levels, state.points);
    return goal.kind == PurchaseGoal::Kind::Budget
               ? planner.forBudget(state.levels, state.points, goal.budget)
               : planner.forRate(state.levels, state.points, rateNeeded(goal, state.sphere));
}

Number gapInPercent(const Plan& plan) {
    // The result is a percentage with four decimals.
    return (shownGap(plan.gap) * 1'000'000).ceil() / 10'000;
}

Derivation planDerivation(const Rulebook& book, const Plan& plan, bool forBudget) {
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

Number planRate(const NeutralRules& rules, const Plan& plan, Points points, Why why) {
    if (why) {
        why->push_back(planDerivation(rules.book, plan, true));
        rules.totalRate(plan.levels, points.production, why);
    }
    return plan.rate;
}

std::optional<QString> ampleRateNote(const RulebookPtr& book, const Number& rate) {
    if (rate < ampleRate(book)) {
        return std::nullopt;
    }
    return NeutralText::tr("You need no faster growth: even the last reward is already under a minute away.");
}

Table shoppingListTable(const RulebookPtr& book, const NeutralState& state, const std::optional<Plan>& plan,
                        bool forBudget) {
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    const auto prices = std::make_shared<const TierPrices>(*book, state.points.total());
    const Levels levels = plan ? plan->levels : rules->caps(state.points.maxLevel);
    const int production = state.points.production;
    const auto planned = [=](qint64 count, Why why) -> Cell {
        if (why && plan) {
            why->push_back(planDerivation(*book, *plan, forBudget));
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

Table budgetSplitsTable(const RulebookPtr& book, const std::vector<Plan>& allPlans) {
    const SplitFigures figures(book);
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    const auto plans = std::make_shared<const std::vector<Plan>>(allPlans);
    const int points = static_cast<int>(plans->size()) - 1;
    const auto splitOf = [points](int row) { return Points{points - row, row}; };
    Table table{"prestige-budget", NeutralText::tr("Splits"), points + 1};
    addSplitColumns(table, splitOf);
    table.add("rate", NeutralText::tr("Growth a second"),
              [=](int row, Why why) -> Cell { return planRate(*rules, rowOf(*plans, row), splitOf(row), why); });
    table.add("cost", NeutralText::tr("Resources spent"), [=](int row, Why why) -> Cell {
        return planCost(book, {}, rowOf(*plans, row).levels, splitOf(row), rowOf(*plans, row).cost, why);
    });
    table.add(
        "rate_factor", NeutralText::tr("Growth vs. all Production"),
        [=](int row, Why why) {
            const Number rate = planRate(*rules, rowOf(*plans, row), splitOf(row), why);
            if (why && !plans->front().rate.isZero()) {
                why->push_back(worked(NeutralText::tr("Growth vs. all Production"), "this_split / all_x2",
                                      {{"this_split", rate}, {"all_x2", plans->front().rate}}));
                why->back().remark =
                    NeutralText::tr("This split is compared with putting every point in Production.");
            }
            return ratioOf(rate, plans->front().rate);
        },
        Unit::Factor);
    table.add("cost_to_prestige", NeutralText::tr("Resources to max out"),
              [=](int row, Why why) -> Cell { return figures.cost(splitOf(row), why); });
    table.add(
        "cost_factor", NeutralText::tr("Cost vs. all Production"),
        [=](int row, Why why) { return figures.costFactor(splitOf(row), why); }, Unit::Factor);
    table.add("levels", NeutralText::tr("Levels"), [=](int row, Why why) -> Cell {
        if (why) {
            why->push_back(planDerivation(*book, rowOf(*plans, row), true));
        }
        return levelsLabel(rowOf(*plans, row).levels);
    });
    table.markPrices({"cost_to_prestige"});
    table.prefer(Better::Higher, {"rate"});
    markAndSummarise(table, figures, fastestSplit(*plans));
    if (const auto note = ampleRateNote(book, rowOf(*plans, *table.markedRow).rate)) {
        table.notes += *note;
    }
    table.notes += prestigeConditionNote();
    return table;
}

Table respecTable(const RulebookPtr& book, const RespecAdvice& advice) {
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    const std::array options{advice.keep, advice.respec};
    const std::array labels{Label{NeutralText::tr("Keep"), "keep"}, Label{NeutralText::tr("Respec"), "respec"}};
    Table table{"respec", NeutralText::tr("Keep or respec"), 2};
    table.add("choice", NeutralText::tr("Choice"), [=](int row, Why) -> Cell { return rowOf(labels, row); });
    addSplitColumns(table, [=](int row) { return rowOf(options, row).points; });
    table.add("rate", NeutralText::tr("Growth a second"), [=](int row, Why why) -> Cell {
        if (why && row == 1) {
            why->push_back(book->rule("neutral.respec.keeps_points").cite());
            why->push_back(book->rule("neutral.respec.losses").cite());
        }
        return planRate(*rules, rowOf(options, row).plan, rowOf(options, row).points, why);
    });
    table.add("cost_to_prestige", NeutralText::tr("Resources to prestige"), [=](int row, Why why) -> Cell {
        const RespecOption& option = rowOf(options, row);
        return planCost(book, option.start, rules->caps(option.points.maxLevel), option.points,
                        option.costToPrestige, why);
    });
    table.add("levels", NeutralText::tr("Levels"),
              [=](int row, Why) -> Cell { return levelsLabel(rowOf(options, row).plan.levels); });
    table.markPrices({"cost_to_prestige"});
    table.prefer(Better::Higher, {"rate"});
    table.markedRow = advice.verdict == RespecVerdict::Yes ? 1 : 0;
    table.summary = {
        {"choice", NeutralText::tr("Choice"), rowOf(labels, *table.markedRow)},
        {"gain", NeutralText::tr("Growth after a respec, compared with keeping your levels"),
         ratioOf(advice.respec.plan.rate, advice.keep.plan.rate), Unit::Factor},
        {"cost_factor", NeutralText::tr("Cost to prestige after a respec, compared with keeping your levels"),
         ratioOf(advice.respec.costToPrestige, advice.keep.costToPrestige), Unit::Factor},
        {"pays_from", NeutralText::tr("Resources from which a respec pays"), cellOr(advice.paysFrom)},
    };
    table.verdictKeys = {"choice"};
    if (const auto note = ampleRateNote(book, advice.keep.plan.rate)) {
        table.notes += *note;
    }
    table.notes +=
        NeutralText::tr("\"Resources to prestige\" is what it costs from now to raise every tier to its cap, "
                        "your budget included.");
    table.notes += prestigeConditionNote();
    return table;
}

} // namespace tower::neutral
