#include "models/neutral/planner/split_reports.h"

#include "models/common/text.h"
#include "models/neutral/prestige_report.h"

namespace tower {
namespace {

QString paysFromSentence(const RespecAdvice& advice, const NumberFormat& format) {
    return advice.paysFrom ? Text::tr("A respec first pays at a budget of %1.").arg(format.amount(*advice.paysFrom))
                           : Text::tr("No larger budget makes a respec pay with these points.");
}

/// Both choices at budgets around the present one, and on to where a respec pays.
Table respecByBudgetTable(const RulebookPtr& book, const NeutralState& state, const RespecAdvice& advice,
                          const Number& budget, PrestigeGoal goal, Progress& progress) {
    constexpr int samples = 25;
    const PurchasePlanner planner(book, state.points.total(), progress);
    const Number start = std::max(budget, planner.prices()[0].price(0));
    const double from = start.magnitude() - 1;
    const double to = std::max(start, advice.paysFrom.value_or(0)).magnitude() + 2;
    std::vector<Number> budgets{start, advice.paysFrom.value_or(start)};
    for (int sample = 0; sample < samples; ++sample) {
        const Decimal rounded =
            Number(10).pow(Number::fromDouble(from + (to - from) * sample / (samples - 1))).toDecimal(2);
        budgets.push_back(Number::fromDigits(rounded.digits, rounded.exponent + 1 - std::ssize(rounded.digits)));
    }
    std::sort(budgets.begin(), budgets.end());
    budgets.erase(std::unique(budgets.begin(), budgets.end()), budgets.end());
    std::vector<RespecOption> kept;
    std::vector<RespecOption> fresh;
    for (const Number& each : budgets) {
        progress.reach(double(kept.size()) / double(budgets.size()));
        const Points split = goal == PrestigeGoal::FastestReward
                                 ? fastestSplit(planSplits(planner, state.points.total(), each))
                                 : advice.respec.points;
        kept.push_back({state.points, state.levels, planner.forBudget(state.levels, state.points, each), {}});
        fresh.push_back({split, {}, planner.forBudget({}, split, each), {}});
    }
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    Table table{"respec-by-budget", Text::tr("By budget"), static_cast<int>(budgets.size())};
    table.add("budget", Text::tr("Budget"), [budgets](int row, Why) -> Cell { return rowOf(budgets, row); });
    const auto addRates = [&](const QString& key, const QString& title, const std::vector<RespecOption>& options) {
        table.add(key, title, [=](int row, Why why) -> Cell {
            return planRate(*rules, rowOf(options, row).plan, rowOf(options, row).points, why);
        });
    };
    addRates("keep", Text::tr("Rate if you keep"), kept);
    addRates("respec", Text::tr("Rate after a respec"), fresh);
    addSplitColumns(table, [fresh](int row) { return rowOf(fresh, row).points; });
    table.markedRow = static_cast<int>(std::find(budgets.begin(), budgets.end(), start) - budgets.begin());
    return table;
}

} // namespace

Report budgetSplitsReport(const RulebookPtr& book, int points, const Number& budget, PrestigeGoal goal,
                          const NumberFormat& format, Progress& progress) {
    const SplitFigures figures(book);
    figures.rules().requirePoints(points);
    const std::vector<Plan> plans = planSplits(PurchasePlanner(book, points, progress), points, budget, &progress);
    Table table = budgetSplitsTable(book, plans);
    const Points fastest = fastestSplit(plans);
    const Points cheapest = cheapestSplit(figures, points);
    const Points best = goal == PrestigeGoal::FastestReward ? fastest : cheapest;
    const Points other = goal == PrestigeGoal::FastestReward ? cheapest : fastest;
    table.markedRow = best.maxLevel;
    const auto text = [&](const QString& key, Points split) { return table.shown(key, split.maxLevel, format); };

    Report report;
    report.answers = {
        {Text::tr("Best split for %1").arg(format.amount(budget)), splitText(best),
         splitWords(best) + u' ' + Text::tr("It buys %1 /s.").arg(text("rate", best)),
         table.reasonsFor("rate", best.maxLevel), "split"},
        {Text::tr("The gain and its price"), Text::tr("%1 rate").arg(text("rate_factor", best)),
         Text::tr("Against all ×2. Reaching all caps costs %1 as much: %2.")
             .arg(text("cost_factor", best), text("cost_to_prestige", best)),
         table.reasonsFor("cost_factor", best.maxLevel), "trade"},
        {goal == PrestigeGoal::FastestReward ? Text::tr("For the cheapest prestiges")
                                             : Text::tr("For the fastest reward"),
         splitText(other),
         other == best ? Text::tr("The same split serves both goals.")
                       : Text::tr("It buys %1 /s, and all caps cost %2.")
                             .arg(text("rate", other), text("cost_to_prestige", other)),
         table.reasonsFor("rate_factor", other.maxLevel), "other goal"},
    };
    const auto ample = std::find_if(plans.begin(), plans.end(),
                                    [least = ampleRate(book)](const Plan& plan) { return plan.rate >= least; });
    if (ample != plans.end()) {
        const auto maxLevel = static_cast<int>(ample - plans.begin());
        report.answers.push_back({Text::tr("Already enough"), splitText({points - maxLevel, maxLevel}),
                                  ampleRateNote(book, ample->rate).value(), table.reasonsFor("rate", maxLevel),
                                  "ample"});
    }
    Plot rates = plotColumns(table, "max_level", {"rate"}, {{}, Scale::Log});
    Plot costs = plotColumns(table, "max_level", {"cost_to_prestige"}, {{}, Scale::Log});
    rates.marks.push_back({Text::tr("best"), best.maxLevel, rowOf(plans, best.maxLevel).rate});
    costs.marks = {{Text::tr("its price"), best.maxLevel, figures.cost(best)},
                   {Text::tr("your budget"), std::nullopt, budget}};
    report.sections.push_back(
        {std::move(table), {std::move(rates), std::move(costs)}, "max_level", best.maxLevel, "rate"});
    return report;
}

QString respecSentence(const Table& respec, const RespecAdvice& advice, PrestigeGoal goal,
                       const NumberFormat& format) {
    const QString split = splitText(advice.respec.points);
    const QString gain = respec.shownSummary("gain", format);
    if (advice.shouldRespec) {
        return Text::tr("Respec to %1: it gives %2 the rate, and the next prestige costs %3 as much.")
            .arg(split, gain, respec.shownSummary("cost_factor", format));
    }
    if (goal == PrestigeGoal::CheapestPrestige) {
        return Text::tr("Keep your levels: no respec makes the next prestige cheaper.");
    }
    if (advice.respec.points == advice.keep.points) {
        return Text::tr("Keep your levels: your split is the best for this budget, and starting again gives %1 the "
                        "rate.")
                   .arg(gain) +
               u' ' + paysFromSentence(advice, format);
    }
    return Text::tr("Keep your levels: the best respec, to %1, gives %2 the rate.").arg(split, gain) + u' ' +
           paysFromSentence(advice, format);
}

Report respecReport(const RulebookPtr& book, const NeutralState& state, const Number& budget, PrestigeGoal goal,
                    const NumberFormat& format, Progress& progress) {
    const RespecAdvice advice = adviseRespec(book, state, budget, goal, progress);
    Table table = respecTable(book, advice);
    const auto both = [&](const QString& key) {
        return [keep = table.reasonsFor(key, 0), respec = table.reasonsFor(key, 1)](Why why) {
            keep(why);
            respec(why);
        };
    };
    const auto against = [&](const QString& key) {
        return Text::tr("%1 against %2 if you keep.").arg(table.shown(key, 1, format), table.shown(key, 0, format));
    };
    Report report;
    report.answers = {
        {Text::tr("Should I respec now?"),
         advice.shouldRespec ? Text::tr("Yes, to %1").arg(splitText(advice.respec.points)) : Text::tr("Not now"),
         respecSentence(table, advice, goal, format), both("rate"), "respec"},
        {Text::tr("Rate after a respec"), table.shownSummary("gain", format),
         ampleRateNote(book, advice.keep.plan.rate).value_or(against("rate")), both("rate"), "gain"},
        {Text::tr("Cost to prestige after a respec"), table.shownSummary("cost_factor", format),
         against("cost_to_prestige"), both("cost_to_prestige"), "cost"},
    };
    Table byBudget = respecByBudgetTable(book, state, advice, budget, goal, progress);
    Plot plot = plotColumns(byBudget, "budget", {"keep", "respec"}, {{}, Scale::Log});
    plot.x.scale = Scale::Log;
    plot.marks.push_back({Text::tr("your budget"), budget});
    if (advice.paysFrom) {
        plot.marks.push_back({Text::tr("a respec pays"), advice.paysFrom});
    }
    const int chosen = *table.markedRow;
    const int own = *byBudget.markedRow;
    report.sections.push_back({std::move(table), {plot}, {}, chosen, "rate"});
    report.sections.push_back({std::move(byBudget), {plot}, "budget", own, "keep"});
    return report;
}

Report roadmapReport(const RulebookPtr& book, int points, PrestigeGoal goal, const Number& income,
                     const NumberFormat& format, Progress& progress) {
    const bool forReward = goal == PrestigeGoal::FastestReward;
    Table table = roadmapTable(book, points, goal, income, progress);
    const Table other = roadmapTable(
        book, points, forReward ? PrestigeGoal::CheapestPrestige : PrestigeGoal::FastestReward, income, progress);
    const int last = table.rowCount - 1;
    const Points now = splitFor(SplitFigures(book), points, goal, ampleRate(book));
    const auto timed = [&](const Table& of) {
        return income.isZero() ? Text::tr("Enter an income to see the time.")
                               : Text::tr("%1 at your income.").arg(of.shownSummary("seconds", format));
    };
    Report report;
    report.answers = {
        {Text::tr("At prestige %1, take").arg(points), splitText(now),
         Text::tr("%1 the rate of all ×2, and all caps cost %2 as much.")
             .arg(table.shown("rate_factor", 0, format), table.shown("cost_factor", 0, format)),
         table.reasonsFor("rate_factor", 0), "split"},
        {Text::tr("All the way to %1").arg(points + last), table.shownSummary("cost", format), timed(table),
         table.reasonsFor("cost", last), "total"},
        {forReward ? Text::tr("For the cheapest prestiges") : Text::tr("For the fastest reward"),
         other.shownSummary("cost", format), timed(other), other.reasonsFor("cost", last), "other goal"},
    };
    Plot rates = plotColumns(table, "points", {"rate"}, {{}, Scale::Log});
    Plot costs = plotColumns(table, "points", {"cost"}, {{}, Scale::Log});
    if (table.markedRow) {
        report.answers.push_back(
            {Text::tr("More rate earns nothing"),
             *table.markedRow == 0 ? Text::tr("Already") : Text::tr("From %1").arg(points + *table.markedRow),
             Text::tr(
                 "The last reward is then under a minute away, so we take the cheapest split that keeps it so."),
             table.reasonsFor("rate", *table.markedRow), "ample"});
        rates.marks.push_back({Text::tr("enough"), points + *table.markedRow});
    }
    report.sections.push_back({std::move(table), {std::move(rates), std::move(costs)}, "points", 0, "cost"});
    return report;
}

} // namespace tower
