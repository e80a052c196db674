#include "models/neutral/reports/splits_report.h"

#include "models/common/text.h"
#include "models/neutral/prestige/budget_splits.h"
#include "models/neutral/prestige/prestige_tables.h"
#include "models/neutral/reports/plan_answers.h"
#include "models/neutral/reports/plan_words.h"

namespace tower::neutral {
namespace {

Answer swapAnswer(const SplitFigures& figures, const NumberFormat& format) {
    const QString question = NeutralText::tr("When Max level beats Production");
    const auto swapAt = figures.fullCaps().swapAt();
    if (!swapAt) {
        return {question, NeutralText::tr("Never"),
                NeutralText::tr("Putting every point in Production is fastest up to %1 points.")
                    .arg(figures.rules().mostPoints)};
    }
    const Points split = figures.fullCaps().best(*swapAt);
    return {question, NeutralText::tr("From %n point(s)", nullptr, *swapAt),
            NeutralText::tr("With %1 you get %2 times the growth, but maxing out costs %3 times as much.")
                .arg(splitWords(split), shownText(figures.rateFactor(split), Unit::Factor, format).remove(u'×'),
                     shownText(figures.costFactor(split), Unit::Factor, format).remove(u'×')),
            [=](Why why) {
                figures.rateFactor(split, why);
                why->push_back(
                    described(NeutralText::tr("When Max level starts to pay"),
                              NeutralText::tr("We compared every split at every number of points. Below %1 "
                                              "points, none beats putting them all in Production.")
                                  .arg(split.total())));
            }};
}

Answer fastestAnswer(const QString& question, const Table& splits, const QString& costKey,
                     const NumberFormat& format) {
    const int row = splits.markedRow.value();
    const auto text = [&](const QString& key) { return splits.shown(key, row, format).remove(u'×'); };
    QString detail =
        NeutralText::tr("The sphere then grows by %1 a second, and maxing out every tier costs %2 resources.")
            .arg(text("rate"), text(costKey));
    if (row > 0) {
        detail += u' ' + NeutralText::tr("That is %1 times the growth of all in Production, at %2 times the cost.")
                             .arg(text("rate_factor"), text("cost_factor"));
    }
    return {question, splitWords({splits.rowCount - 1 - row, row}), detail, splits.reasonsFor("rate", row),
            "split"};
}

Section splitsSection(Table splits, const QString& costKey) {
    const int row = splits.markedRow.value();
    Plot rates = plotColumns(splits, "max_level", {"rate"}, {{}, Scale::Log});
    Plot costs = plotColumns(splits, "max_level", {costKey}, {{}, Scale::Log});
    rates.marks.push_back({NeutralText::tr("fastest"), row, numberIn(splits.column("rate").at(row))});
    costs.marks.push_back({NeutralText::tr("its price"), row, numberIn(splits.column(costKey).at(row))});
    return {std::move(splits), {std::move(rates), std::move(costs)}, "max_level", row, "rate"};
}

Section byPointsSection(const RulebookPtr& book, const SplitFigures& figures, int points) {
    // The table goes to twice the points from which Max level pays, to show where that leads.
    const auto swapAt = figures.fullCaps().swapAt();
    Table table =
        bestSplitsTable(book, std::min(figures.rules().mostPoints, std::max(points, 2 * swapAt.value_or(points))));
    Plot factors = plotColumns(table, "points", {"rate_factor", "cost_factor"}, {{}, Scale::Log, Unit::Factor});
    if (swapAt) {
        factors.marks.push_back({NeutralText::tr("Max level pays"), *swapAt});
    }
    return {std::move(table), {std::move(factors)}, "points", points, "rate_factor"};
}

} // namespace

NeutralAdvice splitsReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                           const QDateTime& now, Progress& progress) {
    const SplitFigures figures(book);
    const int points = inputs.points();
    figures.rules().requirePoints(points);
    NeutralAdvice advice;
    if (!inputs.whatIf.isOn) {
        if (const PlanAnswers plan(book, inputs, format, now, progress); plan.hasWayToGoal()) {
            plan.addResets(advice, true);
        } else {
            plan.addNextStep(advice);
        }
    }
    Report& report = advice.report;
    if (inputs.splitsWithinBudget) {
        Table splits = budgetSplitsTable(
            book, purchasesBySplit(PurchasePlanner(book, points, progress), points, inputs.budget(), progress));
        report.answers.push_back(fastestAnswer(
            NeutralText::tr("Fastest split of %n point(s), spending %1 resources from level 0", nullptr, points)
                .arg(format.amount(inputs.budget())),
            splits, "cost_to_prestige", format));
        report.sections.push_back(splitsSection(std::move(splits), "cost_to_prestige"));
        report.sections.back().plots.back().marks.push_back(
            personal({NeutralText::tr("your budget"), std::nullopt, inputs.budget()}));
    } else {
        Table splits = splitsTable(book, points);
        report.answers.push_back(fastestAnswer(
            NeutralText::tr("Fastest split of %n point(s), with every tier maxed out", nullptr, points), splits,
            "cost", format));
        report.sections.push_back(splitsSection(std::move(splits), "cost"));
    }
    report.answers.push_back(swapAnswer(figures, format).as("swap"));
    report.sections.push_back(byPointsSection(book, figures, points));
    report.sections.push_back({resetsTable(book), {}, {}, 0, "effect"});
    return advice;
}

} // namespace tower::neutral
