#include "models/neutral/planner/plan_report.h"

#include "models/common/text.h"
#include "models/neutral/sphere_rewards.h"

#include <cmath>

namespace tower {
namespace {

struct Sample {
    Number budget;
    Plan plan;
};

/// Plans from a quarter of the budget to eight times it, closest together where saving up is a real option.
std::vector<Sample> sampleBudgets(const PurchasePlanner& planner, const NeutralState& state, const Number& centre,
                                  Progress& progress) {
    constexpr int mostPercent = 800;
    std::vector<Sample> samples;
    for (int percent = 25; percent <= mostPercent; percent += percent < 100 ? 5 : percent < 200 ? 2 : 20) {
        progress.reach(std::log(percent / 25.0) / std::log(mostPercent / 25.0));
        const Number budget = centre * percent / 100;
        Plan plan = planner.forBudget(state.levels, state.points, budget);
        // Within the tolerance a smaller budget's plan can be the better one.
        samples.push_back({budget, samples.empty() || plan.rate > samples.back().plan.rate ? std::move(plan)
                                                                                           : samples.back().plan});
    }
    return samples;
}

Table budgetsTable(const NeutralRulesPtr& rules, Points points, const std::vector<Sample>& samples,
                   const Number& centre, const Number& rate) {
    const auto shared = std::make_shared<const std::vector<Sample>>(samples);
    const auto rateOf = [=](int row, Why why) { return planRate(*rules, rowOf(*shared, row).plan, points, why); };
    Table table{"rate-by-budget", Text::tr("By budget"), static_cast<int>(samples.size())};
    table.rowKey = "budget_factor";
    table.add("budget", Text::tr("Budget"), [=](int row, Why) -> Cell { return rowOf(*shared, row).budget; });
    table.add(
        "budget_factor", Text::tr("Budget factor"),
        [=](int row, Why) -> Cell { return rowOf(*shared, row).budget / centre; }, Unit::Factor);
    table.add("rate", Text::tr("Best rate"), rateOf);
    table.add(
        "rate_factor", Text::tr("Rate factor"),
        [=](int row, Why why) { return rate.isZero() ? Cell(Missing{}) : Cell(rateOf(row, why) / rate); },
        Unit::Factor);
    return table;
}

Answer outcomeAnswer(const NeutralRulesPtr& rules, const NeutralState& state, const Plan& plan,
                     const Number& before, bool forBudget, const NumberFormat& format) {
    const auto explain = [=](Why why) {
        rules->totalRate(plan.levels, state.points.production, why);
        why->push_back(planDerivation(rules->book, plan, forBudget));
    };
    const QString after = Text::tr("%1 /s").arg(format.amount(plan.rate));
    if (plan.levels == state.levels) {
        const bool capped = state.levels == rules->caps(state.points.maxLevel);
        return {Text::tr("The best plan"), Text::tr("Buy nothing"),
                !forBudget ? Text::tr("Your %1 is already enough.").arg(after)
                : capped   ? Text::tr("Every tier is at its cap.")
                           : Text::tr("The budget buys no level."),
                explain};
    }
    const QString change =
        before.isZero()
            ? Text::tr("Up from 0.")
            : Text::tr("%1 your %2 /s now.").arg(format.factor(plan.rate / before), format.amount(before));
    if (forBudget) {
        return {Text::tr("The best plan gives"), after, change, explain};
    }
    return {Text::tr("The cheapest plan costs"), format.amount(plan.cost),
            Text::tr("It gives %1.").arg(after) + u' ' + change, explain};
}

Answer proofAnswer(const RulebookPtr& book, const NeutralState& state, const Plan& plan, const PurchaseGoal& goal,
                   const NumberFormat& format) {
    const bool forBudget = goal.kind == PurchaseGoal::Kind::Budget;
    const QString proof =
        plan.gap == 0 ? Text::tr("Proven best.")
                      : Text::tr("Proven within %1 of the best.").arg(format.compact().amount(shownGap(plan.gap)));
    const auto explain = [=](Why why) {
        why->push_back(planDerivation(*book, plan, forBudget));
        TierPrices(*book, state.points.total()).cost(state.levels, plan.levels, why);
    };
    if (forBudget) {
        return {Text::tr("It costs"), format.amount(plan.cost),
                Text::tr("%1 is left over.").arg(format.amount(goal.budget - plan.cost)) + u' ' + proof, explain};
    }
    const QString caveat =
        goal.kind == PurchaseGoal::Kind::Size ? Text::tr("Expand is left out.") + u' ' : QString();
    return {Text::tr("The rate needed"), Text::tr("%1 /s").arg(format.amount(rateNeeded(goal, state.sphere))),
            caveat + proof, explain};
}

Answer savingAnswer(const RulebookPtr& book, const Number& sphere, const Number& before, const Number& after,
                    const NumberFormat& format) {
    const QString question = Text::tr("Time saved to the next reward");
    const auto rewards = compiled<SphereRewards>(book);
    const auto next = rewards->nextAfter(sphere);
    if (!next) {
        return {question, Text::tr("All earned"), Text::tr("Both ladders have ended.")};
    }
    const SphereReward reward = rowOf(rewards->bySize(), *next);
    const auto then = rewards->timeTo(reward.size, sphere, after);
    const auto now = rewards->timeTo(reward.size, sphere, before);
    if (!then) {
        return {question, Text::tr("None"), Text::tr("The sphere does not grow yet.")};
    }
    const QString detail =
        Text::tr("%1 in %2 instead of %3, without Expand.")
            .arg(rewards->nameOf(reward), format.duration(*then), now ? format.duration(*now) : Text::tr("never"));
    return {question, now ? format.duration(*now - *then) : Text::tr("It starts"),
            ampleRateNote(book, before).value_or(detail), [=](Why why) {
                rewards->timeTo(reward.size, sphere, before, why);
                rewards->timeTo(reward.size, sphere, after, why);
                if (now) {
                    why->push_back(worked(question, "before - after", {{"before", *now}, {"after", *then}}));
                }
            }};
}

/// Of the budgets up to double, the one that adds most rate for what it adds in cost, if the rate grows faster.
const Sample* worthSavingFor(const std::vector<Sample>& samples, const Number& centre, const Number& rate) {
    const Sample* best = nullptr;
    Number bestYield = 1;
    for (const Sample& sample : samples) {
        if (sample.budget > centre && sample.budget <= centre * 2 && !rate.isZero()) {
            if (const Number yield = (sample.plan.rate / rate - 1) / (sample.budget / centre - 1);
                yield > bestYield) {
                bestYield = yield;
                best = &sample;
            }
        }
    }
    return best;
}

Answer waitAnswer(const RulebookPtr& book, const std::vector<Sample>& samples, const Sample* worth,
                  const Number& centre, const Number& rate, const NumberFormat& format) {
    const QString question = Text::tr("Worth saving longer?");
    const Sample& shown = worth ? *worth : *std::find_if(samples.begin(), samples.end(), [&](const Sample& sample) {
        return sample.budget >= centre * 2;
    });
    const auto explain = [book, plan = shown.plan](Why why) { why->push_back(planDerivation(*book, plan, true)); };
    if (rate.isZero()) {
        return {question, Text::tr("Yes"), Text::tr("There is no rate yet."), explain};
    }
    const QString factor = format.factor(shown.plan.rate / rate);
    if (!worth) {
        return {question, Text::tr("No step is near"),
                Text::tr("Twice the budget gives only %1 the rate.").arg(factor), explain};
    }
    return {question, Text::tr("Yes, to %1").arg(format.amount(shown.budget)),
            Text::tr("%1 more budget gives %2 the rate.").arg(format.percent(shown.budget / centre - 1), factor),
            explain};
}

} // namespace

PlanReport purchaseReport(const RulebookPtr& book, const NeutralState& state, const PurchaseGoal& goal,
                          const NumberFormat& format, Progress& progress) {
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    rules->requireValid(state.levels, state.points);
    const PurchasePlanner planner(book, state.points.total(), progress);
    const bool forBudget = goal.kind == PurchaseGoal::Kind::Budget;
    const std::optional<Plan> plan = planFor(planner, state, goal);
    const Number before = rules->totalRate(state.levels, state.points.production);
    const Levels& caps = planner.caps(state.points.maxLevel);
    const Plan shown = plan.value_or(
        Plan{caps, planner.prices().cost(state.levels, caps), rules->totalRate(caps, state.points.production)});

    // With nothing to spend, the curve starts from the price of a first level.
    Number centre = forBudget && shown.levels != caps ? goal.budget : shown.cost;
    centre = centre.isZero() ? planner.prices()[0].price(std::min(state.levels[0], caps[0])) : centre;
    const std::vector<Sample> samples = sampleBudgets(planner, state, centre, progress);
    const Sample* worth = worthSavingFor(samples, centre, shown.rate);
    Table budgets = budgetsTable(rules, state.points, samples, centre, shown.rate);
    Plot plot = plotColumns(budgets, "budget", {"rate"}, {{}, Scale::Log}, true);
    plot.x.scale = Scale::Log;
    plot.marks.push_back(
        {Text::tr("this plan"), forBudget && shown.levels != caps ? goal.budget : shown.cost, shown.rate});
    if (worth) {
        plot.marks.push_back({Text::tr("worth saving for"), worth->budget, worth->plan.rate});
    }

    Report report;
    if (plan) {
        report.answers = {outcomeAnswer(rules, state, *plan, before, forBudget, format)
                              .as(forBudget ? "rate" : "cost", forBudget ? plan->rate : -plan->cost),
                          proofAnswer(book, state, *plan, goal, format).as(forBudget ? "spent" : "rate needed"),
                          savingAnswer(book, state.sphere, before, plan->rate, format).as("saving"),
                          waitAnswer(book, samples, worth, centre, plan->rate, format).as("wait")};

        if (plan->levels == caps) {
            report.answers.back() = {Text::tr("Worth saving longer?"), Text::tr("No"),
                                     Text::tr("This plan takes every tier to its cap.")};
        } else if (plan->cost.isZero()) {
            report.answers.resize(2);
        }
    } else {
        report.answers = {{Text::tr("The cheapest plan"), Text::tr("Out of reach"),
                           Text::tr("You need %1 /s, and all caps give %2 /s. It takes more prestige points.")
                               .arg(format.amount(rateNeeded(goal, state.sphere)), format.amount(shown.rate)),
                           [=](Why why) { rules->totalRate(shown.levels, state.points.production, why); }}};
    }
    const auto own =
        std::find_if(samples.begin(), samples.end(), [&](const Sample& sample) { return sample.budget >= centre; });
    report.sections.push_back({shoppingListTable(book, state, plan, forBudget), {plot}, {}, 0, "buy"});
    report.sections.push_back(
        {std::move(budgets), {plot}, "budget", static_cast<int>(own - samples.begin()), "rate"});
    return {std::move(report), plan};
}

} // namespace tower
