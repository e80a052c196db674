#include "models/neutral/reports/prestige_report.h"

#include "models/common/text.h"

namespace tower::neutral {
namespace {

Answer swapAnswer(const SplitFigures& figures, const NumberFormat& format) {
    const QString question = NeutralText::tr("When Max level beats Production");
    const auto swapAt = figures.fullCaps().swapAt();
    if (!swapAt) {
        return {question, NeutralText::tr("Never"),
                NeutralText::tr("Putting every point in Production is best up to %1 points.")
                    .arg(figures.rules().mostPoints)};
    }
    const Points split = figures.fullCaps().best(*swapAt);
    return {question, NeutralText::tr("From %n point(s)", nullptr, *swapAt),
            NeutralText::tr(
                "With %1 you get %2 times the growth, but maxing out costs %3 times as much. The Roadmap says "
                "when to respec.")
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

} // namespace

QString splitWords(Points split) {
    return NeutralText::tr("%1 in Production, %2 in Max level").arg(split.production).arg(split.maxLevel);
}

std::function<void(Why)> withPolicy(const PrestigePolicy& policy, const std::function<void(Why)>& reasons) {
    return [policy, reasons](Why why) {
        if (reasons) {
            reasons(why);
        }
        why->push_back(policy.explain());
    };
}

Answer tradeAnswer(Points split, const QString& rateFactor, const QString& costFactor, const QString& cost,
                   const std::function<void(Why)>& explain) {
    const QString question = NeutralText::tr("Compared with all points in Production");
    if (split.maxLevel == 0) {
        return {question, NeutralText::tr("All in Production is best"),
                NeutralText::tr("Maxing out every tier costs %1 resources.").arg(cost), explain, "trade"};
    }
    return {question, NeutralText::tr("%1 times the growth").arg(QString(rateFactor).remove(u'×')),
            NeutralText::tr("Maxing out every tier costs %1 times as much: %2 resources.")
                .arg(QString(costFactor).remove(u'×'), cost),
            explain, "trade"};
}

Report prestigeReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format) {
    const PrestigePolicy policy(book, inputs);
    const SplitFigures& figures = policy.figures();
    const int points = inputs.points();
    const Points best = policy.best(points);
    Table splits = splitsTable(book, points);
    splits.summary.clear();
    markAndSummarise(splits, figures, best);

    Plot rates = plotColumns(splits, "max_level", {"rate"}, {{}, Scale::Log});
    Plot costs = plotColumns(splits, "max_level", {"cost"}, {{}, Scale::Log});
    rates.marks.push_back({NeutralText::tr("best"), best.maxLevel, figures.rate(best)});
    costs.marks.push_back({NeutralText::tr("its price"), best.maxLevel, figures.cost(best)});

    // The table goes to twice the points from which Max level pays, to show where that leads.
    const auto swapAt = figures.fullCaps().swapAt();
    const int last = std::min(figures.rules().mostPoints, std::max(points, 2 * swapAt.value_or(points)));
    Table byPoints = bestSplitsTable(book, last, [policy](int each) { return policy.best(each); });
    Plot factors = plotColumns(byPoints, "points", {"rate_factor", "cost_factor"}, {{}, Scale::Log, Unit::Factor});
    if (swapAt) {
        factors.marks.push_back({NeutralText::tr("Max level pays"), *swapAt});
    }

    Report report;
    const auto text = [&](const QString& key) { return splits.shown(key, best.maxLevel, format); };
    report.answers = {{NeutralText::tr("Best split of %n point(s), with every tier maxed out", nullptr, points),
                       splitWords(best),
                       NeutralText::tr("The sphere then grows by %1 a second.").arg(text("rate")) + u' ' +
                           NeutralText::tr("Whether that is worth giving up your levels is on the Respec page."),
                       withPolicy(policy, splits.reasonsFor("rate", best.maxLevel)), "split"},
                      tradeAnswer(best, text("rate_factor"), text("cost_factor"), text("cost"),
                                  splits.reasonsFor("cost_factor", best.maxLevel)),
                      swapAnswer(figures, format).as("swap")};

    report.sections.push_back(
        {std::move(splits), {std::move(rates), std::move(costs)}, "max_level", best.maxLevel, "rate"});
    report.sections.push_back({std::move(byPoints), {std::move(factors)}, "points", points, "rate_factor"});
    report.sections.push_back({resetsTable(book), {}, {}, 0, "effect"});
    return report;
}

} // namespace tower::neutral
