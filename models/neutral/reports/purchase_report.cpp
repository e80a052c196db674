#include "models/neutral/reports/purchase_report.h"

#include "models/common/text.h"
#include "models/neutral/neutral_edits.h"
#include "models/neutral/purchase/purchase_tables.h"
#include "models/neutral/reports/plan_words.h"

#include <cmath>

namespace tower::neutral {
namespace {

struct Sample {
    Number budget;
    Purchase plan;
};

/// The samples lie closest together between the budget and twice it, where saving up is a real option.
int percentToNextSample(int percent) {
    if (percent < 100) {
        return 5;
    }
    return percent < 200 ? 2 : 20;
}

/// Plans for budgets from a quarter of `centre` to eight times it.
std::vector<Sample> sampleBudgets(const PurchasePlanner& planner, const NeutralState& state, const Number& centre,
                                  Progress& progress) {
    constexpr int leastPercent = 25;
    constexpr int mostPercent = 800;
    std::vector<Sample> samples;
    for (int percent = leastPercent; percent <= mostPercent; percent += percentToNextSample(percent)) {
        progress.reach(std::log(percent / double(leastPercent)) / std::log(mostPercent / double(leastPercent)));
        const Number budget = centre * percent / 100;
        Purchase plan = planner.forBudget(state.levels, state.points, budget);
        // Within the tolerance a smaller budget's plan can be the better one.
        samples.push_back({budget, samples.empty() || plan.rate > samples.back().plan.rate ? std::move(plan)
                                                                                           : samples.back().plan});
    }
    return samples;
}

Table budgetsTable(const NeutralRulesPtr& rules, Points points, const std::vector<Sample>& samples,
                   const Number& centre, const Number& rate) {
    const auto shared = std::make_shared<const std::vector<Sample>>(samples);
    const auto rateOf = [=](int row, Why why) {
        return purchaseRate(*rules, rowOf(*shared, row).plan, points, why);
    };
    Table table{"rate-by-budget", NeutralText::tr("By budget"), static_cast<int>(samples.size())};
    table.rowKey = "budget_factor";
    table.add("budget", NeutralText::tr("Budget in resources"),
              [=](int row, Why) -> Cell { return rowOf(*shared, row).budget; });
    table.add(
        "budget_factor", NeutralText::tr("Budget vs. this plan"),
        [=](int row, Why) -> Cell { return rowOf(*shared, row).budget / centre; }, Unit::Factor);
    table.add("rate", NeutralText::tr("Best growth a second"), rateOf);
    table.add(
        "rate_factor", NeutralText::tr("Growth vs. this plan"),
        [=](int row, Why why) { return rate.isZero() ? Cell(Missing{}) : Cell(rateOf(row, why) / rate); },
        Unit::Factor);
    return table;
}

Answer outcomeAnswer(const NeutralRulesPtr& rules, const NeutralState& state, const Purchase& plan,
                     const Number& before, bool forBudget, const QString& nextLevel, const NumberFormat& format) {
    const auto explain = [=](Why why) {
        rules->totalRate(plan.levels, state.points.production, why);
        why->push_back(purchaseDerivation(rules->book, plan, forBudget));
    };
    const QString after = NeutralText::tr("%1 a second").arg(format.amount(plan.rate));
    if (plan.levels == state.levels) {
        const bool capped = state.levels == rules->caps(state.points.maxLevel);
        QString reason = nextLevel;
        if (!forBudget) {
            reason = NeutralText::tr("Your growth of %1 is already enough.").arg(after);
        } else if (capped) {
            reason = NeutralText::tr("Every tier is at its cap.");
        }
        return {NeutralText::tr("The best plan"), NeutralText::tr("Buy nothing"), reason, explain};
    }
    const QString change = before.isZero() ? NeutralText::tr("Your sphere is not growing now.")
                                           : NeutralText::tr("%1 times your growth now, which is %2 a second.")
                                                 .arg(format.ratio(plan.rate / before), format.amount(before));
    if (forBudget) {
        return {NeutralText::tr("Your growth if you spend it all now"), after, change, explain};
    }
    return {NeutralText::tr("The cheapest plan costs"),
            NeutralText::tr("%1 resources").arg(format.price(plan.cost)),
            NeutralText::tr("The sphere then grows by %1.").arg(after) + u' ' + change, explain};
}

Answer proofAnswer(const RulebookPtr& book, const NeutralState& state, const Purchase& plan,
                   const PurchaseGoal& goal, const NumberFormat& format) {
    const bool forBudget = goal.kind == PurchaseGoal::Kind::Budget;
    const QString proof = plan.gap == 0 ? NeutralText::tr("No other purchase does better.")
                                        : NeutralText::tr("No other purchase does better by as much as %1%.")
                                              .arg(format.compact().amount(gapInPercent(plan)));
    const auto explain = [=](Why why) {
        why->push_back(purchaseDerivation(*book, plan, forBudget));
        TierPrices(*book, state.points.total()).cost(state.levels, plan.levels, why);
    };
    if (forBudget) {
        return {NeutralText::tr("It costs"), NeutralText::tr("%1 resources").arg(format.price(plan.cost)),
                NeutralText::tr("%1 resources are left over.").arg(format.amount(goal.budget - plan.cost)) + u' ' +
                    proof,
                explain};
    }
    const QString caveat =
        goal.kind == PurchaseGoal::Kind::Size ? NeutralText::tr("Expand is left out.") + u' ' : QString();
    return {NeutralText::tr("The growth that you need"),
            NeutralText::tr("%1 a second").arg(format.amount(rateNeeded(goal, state.sphere))), caveat + proof,
            explain};
}

NeutralAdvice::Offer purchaseOffer(const QString& id, NeutralInputs inputs, const Purchase& plan,
                                   const NumberFormat& format) {
    const Number missing = plan.cost - inputs.resources;
    if (missing > 0) {
        return {id, {NeutralText::tr("%1 resources missing").arg(format.price(missing)), {}, false}, inputs};
    }
    inputs.state.levels = plan.levels;
    inputs.resources = roundedDown(-missing);
    return {id,
            {NeutralText::tr("Apply"),
             NeutralText::tr("Make the plan's levels yours, and take its cost from your resources.")},
            inputs};
}

/// Compares the player's plan with making one purchase first, and planning afresh from the inputs `after` it.
std::optional<Answer> delayAnswer(const RulebookPtr& book, const NeutralInputs& inputs, const NeutralInputs& after,
                                  const NumberFormat& format, Progress& progress) {
    const PlanPtr plan = planFor(book, inputs, progress);
    const std::optional<Number>& planned = plan->schedule.seconds;
    if (plan->status != Plan::Status::Underway || !planned || isBeyondALifetime(*planned)) {
        return std::nullopt;
    }
    const std::optional<Number> later = planFor(book, aimedAt(*plan, after), progress)->schedule.seconds;
    Answer answer{NeutralText::tr("Does this delay your goal, %1?").arg(goalWords(book, *plan, format)),
                  NeutralText::tr("No"),
                  NeutralText::tr("The plan on the Now page takes %1.").arg(format.duration(*planned)),
                  [book, plan](Why why) { why->push_back(planMethod(*book, *plan)); }, "delay"};
    if (!later || isBeyondALifetime(*later)) {
        answer.headline = NeutralText::tr("Yes, it is then out of reach");
    } else if (*later > *planned + 1) {
        answer.headline = NeutralText::tr("Yes, by %1").arg(format.duration(*later - *planned));
    }
    return answer;
}

} // namespace

NeutralAdvice purchaseReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                             Progress& progress) {
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    const NeutralState& state = inputs.state;
    PurchaseGoal goal = inputs.purchase;
    goal.budget = inputs.budget();
    rules->requireValid(state.levels, state.points);
    const PurchasePlanner planner(book, state.points.total(), progress);
    const bool forBudget = goal.kind == PurchaseGoal::Kind::Budget;
    const std::optional<Purchase> plan = purchaseFor(planner, state, goal);
    const Number before = rules->totalRate(state.levels, state.points.production);
    const Levels& caps = planner.caps(state.points.maxLevel);
    const Purchase shown = plan.value_or(
        Purchase{caps, planner.prices().cost(state.levels, caps), rules->totalRate(caps, state.points.production)});

    // With nothing to spend, the curve starts from the price of a first level.
    Number centre = forBudget && shown.levels != caps ? goal.budget : shown.cost;
    if (centre.isZero()) {
        centre = planner.prices()[0].price(std::min(state.levels[0], caps[0]));
    }
    const std::vector<Sample> samples = sampleBudgets(planner, state, centre, progress);
    Table budgets = budgetsTable(rules, state.points, samples, centre, shown.rate);
    Plot plot = plotColumns(budgets, "budget", {"rate"}, {{}, Scale::Log}, true);
    plot.x.scale = Scale::Log;
    plot.marks.push_back(personal({NeutralText::tr("spending now"),
                                   forBudget && shown.levels != caps ? goal.budget : shown.cost, shown.rate}));

    NeutralAdvice advice;
    Report& report = advice.report;
    if (plan) {
        const QString id = forBudget ? "rate" : "cost";
        const QString nextLevel = nextLevelWords(book, {state, goal.budget, inputs.income, 0}, format);
        report.answers = {outcomeAnswer(rules, state, *plan, before, forBudget, nextLevel, format)
                              .as(id, forBudget ? plan->rate : -plan->cost),
                          proofAnswer(book, state, *plan, goal, format).as(forBudget ? "spent" : "rate needed")};
        if (!plan->cost.isZero() && !(forBudget && inputs.whatIf.isOn)) {
            NeutralAdvice::Offer& offer = advice.offers.emplace_back(purchaseOffer(id, inputs, *plan, format));
            if (const auto delay = offer.action.isPossible
                                       ? delayAnswer(book, inputs, offer.inputs, format, progress)
                                       : std::nullopt) {
                report.answers.push_back(*delay);
            }
        }
    } else {
        report.answers = {
            {NeutralText::tr("The cheapest plan"), NeutralText::tr("Out of reach"),
             NeutralText::tr("You need a growth of %1 a second, but with every tier at its cap you get only "
                             "%2 a second. It takes more prestige points.")
                 .arg(format.amount(rateNeeded(goal, state.sphere)), format.amount(shown.rate)),
             [=](Why why) { rules->totalRate(shown.levels, state.points.production, why); }, "cost"}};
    }
    const auto own =
        std::find_if(samples.begin(), samples.end(), [&](const Sample& sample) { return sample.budget >= centre; });
    report.sections.push_back(
        {shoppingListTable(book, state, plan, forBudget), {plot}, {}, 0, "buy", {"name", "level"}});
    report.sections.push_back(
        {std::move(budgets), {plot}, "budget", static_cast<int>(own - samples.begin()), "rate"});
    return advice;
}

} // namespace tower::neutral
