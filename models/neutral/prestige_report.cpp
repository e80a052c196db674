#include "models/neutral/prestige_report.h"

#include "models/common/text.h"

namespace tower {
namespace {

Answer bestAnswer(const SplitFigures& figures, Points best, const NumberFormat& format) {
    return {Text::tr("Best split of %n point(s)", nullptr, best.total()), splitText(best),
            splitWords(best) + u' ' + Text::tr("%1 /s at full caps.").arg(format.amount(figures.rate(best))),
            [=](Why why) { figures.rate(best, why); }};
}

Answer tradeAnswer(const SplitFigures& figures, Points best, const NumberFormat& format) {
    const QString question = Text::tr("The gain and its price");
    const auto explain = [=](Why why) { figures.costFactor(best, why); };
    if (best.maxLevel == 0) {
        return {
            question, Text::tr("Stay with ×2"),
            Text::tr("It has the highest rate here, and all caps cost %1.").arg(format.amount(figures.cost(best))),
            [=](Why why) { figures.cost(best, why); }};
    }
    return {question, Text::tr("%1 rate").arg(shownText(figures.rateFactor(best), Unit::Factor, format)),
            Text::tr("Against all ×2. But reaching all caps costs %1 as much: %2.")
                .arg(shownText(figures.costFactor(best), Unit::Factor, format), format.amount(figures.cost(best))),
            explain};
}

Answer swapAnswer(const SplitFigures& figures, const NumberFormat& format) {
    const QString question = Text::tr("Swapping to +5% pays");
    const auto swapAt = figures.fullCaps().swapAt();
    if (!swapAt) {
        return {question, Text::tr("Never"),
                Text::tr("All ×2 is best up to %1 points.").arg(figures.rules().mostPoints)};
    }
    const Points split = figures.fullCaps().best(*swapAt);
    return {question, Text::tr("From %n point(s)", nullptr, *swapAt),
            Text::tr("The split %1 then gives %2 the rate, and all caps cost %3 as much.")
                .arg(splitText(split), shownText(figures.rateFactor(split), Unit::Factor, format),
                     shownText(figures.costFactor(split), Unit::Factor, format)),
            [=](Why why) {
                figures.rateFactor(split, why);
                why->push_back(described(Text::tr("The point to swap"),
                                         Text::tr("We compared every split at every number of points. Below %1, "
                                                  "none beats all ×2.")
                                             .arg(split.total())));
            }};
}

Answer resetAnswer(const RulebookPtr& book) {
    return {Text::tr("A prestige resets"), Text::tr("All levels"),
            Text::tr("It also cuts your maximum orbs: a million become %1. A respec loses the same.")
                .arg(stepText(book->rule("neutral.prestige.orbs")({1'000'000}))),
            [=](Why why) {
                for (const char* id : {"neutral.prestige.universal_theorem", "neutral.respec.losses",
                                       "neutral.prestige.orbs", "neutral.prestige.resets_levels"}) {
                    why->push_back(book->rule(id).cite());
                }
            }};
}

} // namespace

QString splitText(Points split) {
    return QString("%1 + %2").arg(split.production).arg(split.maxLevel);
}

QString splitWords(Points split) {
    return Text::tr("%1 in ×2 production, %2 in +5% max level.").arg(split.production).arg(split.maxLevel);
}

Report prestigeReport(const RulebookPtr& book, int points, const NumberFormat& format) {
    const SplitFigures figures(book);
    Table splits = splitsTable(book, points);
    const Points best = figures.fullCaps().best(points);
    Plot rates = plotColumns(splits, "max_level", {"rate"}, {{}, Scale::Log});
    Plot costs = plotColumns(splits, "max_level", {"cost"}, {{}, Scale::Log});
    rates.marks.push_back({Text::tr("best"), best.maxLevel, figures.rate(best)});
    costs.marks.push_back({Text::tr("its price"), best.maxLevel, figures.cost(best)});

    // Far enough past the swap to show where it leads.
    const auto swapAt = figures.fullCaps().swapAt();
    const int last = std::min(figures.rules().mostPoints, std::max(points, 2 * swapAt.value_or(points)));
    Table byPoints = bestSplitsTable(book, last);
    Plot factors = plotColumns(byPoints, "points", {"rate_factor", "cost_factor"}, {{}, Scale::Log, Unit::Factor});
    if (swapAt) {
        factors.marks.push_back({Text::tr("swap"), *swapAt});
    }

    Report report;
    report.answers = {bestAnswer(figures, best, format).as("split"), tradeAnswer(figures, best, format).as("trade"),
                      swapAnswer(figures, format).as("swap"), resetAnswer(book).as("resets")};

    report.sections.push_back(
        {std::move(splits), {std::move(rates), std::move(costs)}, "max_level", best.maxLevel, "rate"});
    report.sections.push_back({std::move(byPoints), {std::move(factors)}, "points", points, "rate_factor"});
    report.sections.push_back({resetsTable(book), {}, {}, 0, "effect"});
    return report;
}

} // namespace tower
