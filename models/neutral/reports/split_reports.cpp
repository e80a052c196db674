#include "models/neutral/reports/split_reports.h"

#include "models/common/text.h"
#include "models/neutral/reports/prestige_report.h"

namespace tower::neutral {
namespace {

QString paysFromSentence(const RespecAdvice& advice, const NumberFormat& format) {
    return advice.paysFrom
               ? NeutralText::tr("A respec pays only once you have %1 resources to spend.")
                     .arg(format.price(*advice.paysFrom))
               : NeutralText::tr("With these points, a respec would not pay with more resources either.");
}

PrestigeGoal otherGoal(PrestigeGoal goal) {
    return goal == PrestigeGoal::FastestReward ? PrestigeGoal::CheapestPrestige : PrestigeGoal::FastestReward;
}

QString goalQuestion(PrestigeGoal goal) {
    return goal == PrestigeGoal::CheapestPrestige ? NeutralText::tr("For the cheapest prestiges")
                                                  : NeutralText::tr("For the fastest reward");
}

/// Compares keeping with a respec, at budgets from a tenth of the present one to a hundred times it or, if that is
/// higher, a hundred times the one from which a respec pays.
Table respecByBudgetTable(const RulebookPtr& book, const NeutralState& state, const RespecAdvice& advice,
                          const Number& budget, const PrestigePolicy& policy, Progress& progress) {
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
        const Points split = policy.terms().goal == PrestigeGoal::FastestReward
                                 ? policy.best(planSplits(planner, state.points.total(), each))
                                 : advice.respec.points;
        kept.push_back({state.points, state.levels, planner.forBudget(state.levels, state.points, each), {}});
        fresh.push_back({split, {}, planner.forBudget({}, split, each), {}});
    }
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    Table table{"respec-by-budget", NeutralText::tr("By budget"), static_cast<int>(budgets.size())};
    table.add("budget", NeutralText::tr("Budget in resources"),
              [budgets](int row, Why) -> Cell { return rowOf(budgets, row); });
    const auto addRates = [&](const QString& key, const QString& title, const std::vector<RespecOption>& options) {
        table.add(key, title, [=](int row, Why why) -> Cell {
            return planRate(*rules, rowOf(options, row).plan, rowOf(options, row).points, why);
        });
    };
    addRates("keep", NeutralText::tr("Growth without a respec"), kept);
    addRates("respec", NeutralText::tr("Growth after a respec"), fresh);
    addSplitColumns(table, [fresh](int row) { return rowOf(fresh, row).points; });
    table.markedRow = static_cast<int>(std::find(budgets.begin(), budgets.end(), start) - budgets.begin());
    return table;
}

} // namespace

Report budgetSplitsReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                          Progress& progress) {
    const PrestigePolicy policy(book, inputs);
    const int points = inputs.points();
    const Number& budget = inputs.budget();
    policy.figures().rules().requirePoints(points);
    const std::vector<Plan> plans = planSplits(PurchasePlanner(book, points, progress), points, budget, &progress);
    Table table = budgetSplitsTable(book, plans);
    const Points best = policy.best(plans);
    const Points other = PrestigePolicy(book, {.goal = otherGoal(inputs.prestigeGoal)}).best(plans);
    table.summary.clear();
    table.markedRow = best.maxLevel;
    table.summarise(best.maxLevel);
    const auto text = [&](const QString& key, Points split) { return table.shown(key, split.maxLevel, format); };

    Report report;
    report.answers = {
        {NeutralText::tr("Best split of %n point(s), spending %1 resources from level 0", nullptr, points)
             .arg(format.amount(budget)),
         splitWords(best),
         NeutralText::tr("The sphere then grows by %1 a second.").arg(text("rate", best)) + u' ' +
             NeutralText::tr("Whether that is worth giving up your levels is on the Respec page."),
         withPolicy(policy, table.reasonsFor("rate", best.maxLevel)), "split"},
        tradeAnswer(best, text("rate_factor", best), text("cost_factor", best), text("cost_to_prestige", best),
                    table.reasonsFor("cost_factor", best.maxLevel)),
        {goalQuestion(otherGoal(inputs.prestigeGoal)), splitWords(other),
         other == best ? NeutralText::tr("The same split serves both goals.")
                       : NeutralText::tr(
                             "The sphere then grows by %1 a second, and maxing out every tier costs %2 resources.")
                             .arg(text("rate", other), text("cost_to_prestige", other)),
         table.reasonsFor("rate_factor", other.maxLevel), "other goal"},
    };
    Plot rates = plotColumns(table, "max_level", {"rate"}, {{}, Scale::Log});
    Plot costs = plotColumns(table, "max_level", {"cost_to_prestige"}, {{}, Scale::Log});
    rates.marks.push_back({NeutralText::tr("best"), best.maxLevel, rowOf(plans, best.maxLevel).rate});
    costs.marks = {{NeutralText::tr("its price"), best.maxLevel, policy.figures().cost(best)},
                   {NeutralText::tr("your budget"), std::nullopt, budget}};
    report.sections.push_back(
        {std::move(table), {std::move(rates), std::move(costs)}, "max_level", best.maxLevel, "rate"});
    return report;
}

QString respecSentence(const Table& respec, const RespecAdvice& advice, const PrestigePolicy& policy,
                       const NumberFormat& format) {
    const QString split = splitWords(advice.respec.points);
    const QString gain = respec.summaryRatio("gain", format);
    if (advice.verdict == RespecVerdict::Yes) {
        return NeutralText::tr(
                   "Respec to %1. You get %2 times the growth, and the next prestige costs %3 times as much.")
            .arg(split, gain, respec.summaryRatio("cost_factor", format));
    }
    if (policy.terms().goal == PrestigeGoal::CheapestPrestige) {
        return NeutralText::tr("Keep your levels: no respec makes the next prestige cheaper.");
    }
    if (policy.isAmple(advice.keep.plan.rate)) {
        return NeutralText::tr(
            "Keep your levels: even the last reward is under a minute away, and no respec makes the "
            "next prestige cheaper.");
    }
    if (advice.respec.points == advice.keep.points) {
        return NeutralText::tr(
                   "Keep your levels: your points are already split best for this budget, so starting again "
                   "gains nothing.") +
               u' ' + paysFromSentence(advice, format);
    }
    return NeutralText::tr("Keep your levels: even the best respec (%1) gives only %2 times the growth.")
               .arg(split, gain) +
           u' ' + paysFromSentence(advice, format);
}

RespecReport respecReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                          Progress& progress) {
    const PrestigePolicy policy(book, inputs);
    const Number& budget = inputs.budget();
    const PurchasePlanner planner(book, inputs.state.points.total(), progress);
    RespecAdvice advice = adviseRespec(planner, policy, inputs.state, budget, progress);
    findBreakEven(advice, planner, policy, budget);
    Table table = respecTable(book, advice);
    const auto both = [&](const QString& key) {
        return [keep = table.reasonsFor(key, 0), respec = table.reasonsFor(key, 1)](Why why) {
            keep(why);
            respec(why);
        };
    };
    const auto against = [&](const QString& key, const QString& sentence) {
        return sentence.arg(table.shown(key, 1, format), table.shown(key, 0, format));
    };
    const QString gain = table.summaryRatio("gain", format);
    const QString costFactor = table.summaryRatio("cost_factor", format);

    Answer verdict{NeutralText::tr("Respec now, with %1 resources to spend?").arg(format.amount(budget)),
                   NeutralText::tr("Not now"), respecSentence(table, advice, policy, format),
                   withPolicy(policy, both("rate")), "respec"};
    if (advice.verdict != RespecVerdict::No) {
        const bool isYes = advice.verdict == RespecVerdict::Yes;
        QString trade;
        if (policy.terms().prestigesBySize && policy.terms().goal == PrestigeGoal::FastestReward) {
            trade = NeutralText::tr("With %1, you would get %2 times the growth.")
                        .arg(splitWords(advice.respec.points), gain);
        } else if (advice.keep.costToPrestige.isZero()) {
            trade = NeutralText::tr("You can prestige now, so do that first.");
        } else {
            trade = NeutralText::tr("With %1, you would get %2 times the growth, and the next prestige "
                                    "would cost %3 times as much.")
                        .arg(splitWords(advice.respec.points), gain, costFactor);
        }
        verdict.headline = isYes ? NeutralText::tr("Yes") : NeutralText::tr("Hardly worth it: keep your levels");
        verdict.detail = trade + u' ' +
                         (isYes ? NeutralText::tr("You lose your levels and most of your maximum orbs.")
                                : NeutralText::tr("That is not worth your levels and orbs."));
    }
    const auto timesWords = [](const QString& words, const QString& ratio) {
        if (ratio == u"1") {
            return NeutralText::tr("The same");
        }
        return ratio == Missing().shown ? ratio : words.arg(ratio);
    };
    Report report;
    report.answers = {
        verdict,
        {NeutralText::tr("Growth after a respec"), timesWords(NeutralText::tr("%1 times as fast"), gain),
         ampleRateNote(book, advice.keep.plan.rate)
             .value_or(against("rate", NeutralText::tr("%1 a second after a respec, %2 if you keep your levels."))),
         both("rate"), "gain"},
        {NeutralText::tr("Cost to max out after a respec"),
         timesWords(NeutralText::tr("%1 times as much"), costFactor),
         against("cost_to_prestige", NeutralText::tr("%1 resources after a respec, %2 if you keep your levels.")),
         both("cost_to_prestige"), "cost"}};
    Table byBudget = respecByBudgetTable(book, inputs.state, advice, budget, policy, progress);
    Plot plot = plotColumns(byBudget, "budget", {"keep", "respec"}, {{}, Scale::Log});
    plot.x.scale = Scale::Log;
    plot.marks.push_back({NeutralText::tr("your budget"), budget});
    if (advice.paysFrom) {
        plot.marks.push_back({NeutralText::tr("a respec pays"), advice.paysFrom});
    }
    const int chosen = *table.markedRow;
    const int own = *byBudget.markedRow;
    report.sections.push_back({std::move(table), {plot}, {}, chosen, "rate"});
    report.sections.push_back({std::move(byBudget), {plot}, "budget", own, "keep"});
    return {std::move(report), advice};
}

Roadmap roadmapFor(const RulebookPtr& book, const NeutralInputs& inputs, Progress& progress) {
    const PrestigePolicy policy(book, inputs);
    if (inputs.whatIf.isOn) {
        return planRoadmap(policy, policy.best(inputs.points()), inputs.mostRespecs);
    }
    const RespecAdvice advice = adviseRespec(PurchasePlanner(book, inputs.points(), progress), policy, inputs.state,
                                             inputs.resources, progress);
    const bool respecsNow = advice.verdict == RespecVerdict::Yes && inputs.mostRespecs > 0;
    Roadmap roadmap = planRoadmap(policy, respecsNow ? advice.respec.points : inputs.state.points,
                                  inputs.mostRespecs - (respecsNow ? 1 : 0));
    roadmap.startsWithRespec = respecsNow;
    return roadmap;
}

Answer nextPointAnswer(const PrestigePolicy& policy, const Roadmap& roadmap, const NumberFormat& format) {
    const Points now = roadmap.splits.front();
    Answer answer{NeutralText::tr("Your next prestige"), NeutralText::tr("None is left"),
                  NeutralText::tr("Most experiments stop at %n prestige(s).", nullptr,
                                  policy.figures().rules().book.rule("neutral.prestige.usual_limit").count()),
                  withPolicy(policy, {}), "next point"};
    if (roadmap.startsWithRespec) {
        answer.question = NeutralText::tr("Before your next prestige");
        answer.headline = NeutralText::tr("Respec now");
        answer.detail = NeutralText::tr("Move your points so that you have %1. Prestige > Respec has the figures.")
                            .arg(splitWords(now));
    } else if (roadmap.splits.size() > 1) {
        const Points next = roadmap.splits[1];
        const SplitFigures& figures = policy.figures();
        const Number before = figures.rate(now);
        const QString gain =
            before.isZero()
                ? QString()
                : u' ' + NeutralText::tr(
                             "With every tier maxed out, that gives %1 times the growth of your present points.")
                             .arg(format.ratio(figures.rate(next) / before));
        answer.question = NeutralText::tr("At your next prestige, take");
        if (roadmap.isRespec(1)) {
            answer.headline = NeutralText::tr("A respec");
        } else if (next.maxLevel > now.maxLevel) {
            answer.headline = NeutralText::tr("Max level (+5%)");
        } else {
            answer.headline = NeutralText::tr("Production (×2)");
        }
        answer.detail = NeutralText::tr("You then have %1.").arg(splitWords(next)) +
                        (policy.isAmple(before) ? QString() : gain);
        answer.explain = withPolicy(policy, [figures, next](Why why) { figures.rate(next, why); });
    }
    return answer;
}

Report roadmapReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                     Progress& progress) {
    const PrestigePolicy policy(book, inputs);
    const Roadmap roadmap = roadmapFor(book, inputs, progress);
    const Table whole = roadmapTable(book, roadmap, inputs.income);
    const int points = inputs.points();
    Table table = whole.withColumns(
        {"points", "production", "max_level", "respec", "rate", "cost", "seconds", "total_seconds"});
    Plot rates = plotColumns(table, "points", {"rate"}, {{}, Scale::Log});
    Plot costs = plotColumns(table, "points", {"cost"}, {{}, Scale::Log});

    QStringList respecs;
    int lastInALifetime = -1;
    for (int row = 0; row < table.rowCount; ++row) {
        if (roadmap.isRespec(row)) {
            respecs += NeutralText::tr("At prestige %1, put %2.")
                           .arg(points + row)
                           .arg(splitWords(rowOf(roadmap.splits, row)));
            rates.marks.push_back({NeutralText::tr("respec"), points + row});
            table.markedRow = table.markedRow.value_or(row);
        }
        const auto seconds = numberIn(table.column("total_seconds").at(row));
        if (seconds && !isBeyondALifetime(*seconds)) {
            lastInALifetime = row;
        }
    }
    const int last = table.rowCount - 1;
    Answer time{NeutralText::tr("All the way to prestige %1").arg(points + last),
                whole.shownSummary("seconds", format),
                NeutralText::tr("Maxing out every tier each time costs %1 resources in all.")
                    .arg(format.price(*numberIn(whole.summary.front().value))),
                table.reasonsFor("total_seconds", last), "total"};
    if (inputs.income.isZero()) {
        time.headline = NeutralText::tr("Enter your income");
        time.explain = table.reasonsFor("cost", last);
    } else if (lastInALifetime < last) {
        time.headline = NeutralText::tr("Out of reach at this income");
        time.detail =
            lastInALifetime < 0
                ? NeutralText::tr(
                      "Even maxing out every tier for the next prestige is out of reach. Raise your income first.")
                : NeutralText::tr("Your income gets you to prestige %1, in %2.")
                      .arg(points + lastInALifetime + 1)
                      .arg(table.shown("total_seconds", lastInALifetime, format));
    }
    if (whole.markedRow) {
        rates.marks.push_back({NeutralText::tr("fast enough"), points + *whole.markedRow});
        table.notes.prepend(NeutralText::tr("From prestige %1, even the last reward is under a minute away.")
                                .arg(points + *whole.markedRow));
    }
    table.notes.prepend(NeutralText::tr("Each row is for maxing out every tier."));
    QString respecsDetail = respecs.join(u' ');
    if (respecs.isEmpty()) {
        respecsDetail = inputs.mostRespecs == 0 ? NeutralText::tr("You allow none.")
                                                : NeutralText::tr("None would gain enough.");
    }
    Report report;
    report.answers = {nextPointAnswer(policy, roadmap, format),
                      {NeutralText::tr("Respecs on the way"),
                       respecs.isEmpty()
                           ? NeutralText::tr("None")
                           : NeutralText::tr("%n respec(s)", nullptr, static_cast<int>(respecs.size())),
                       respecsDetail, withPolicy(policy, {}), "respecs"},
                      time};
    report.sections.push_back({std::move(table), {std::move(rates), std::move(costs)}, "points", 0, "cost"});
    return report;
}

} // namespace tower::neutral
