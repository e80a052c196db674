#include "models/adventure/route/route_report.h"

#include "models/adventure/route/route_tables.h"
#include "models/adventure/route/route_words.h"
#include "models/adventure/route/supplies.h"
#include "models/common/text.h"

namespace tower::adventure {
namespace {

void addCards(AdventureAdvice& page, const RouteAdvice& advice, const AdventureInputs& inputs,
              const NumberFormat& format) {
    const Answer headline = adviceAnswer(advice, inputs, format);
    page.report.answers.push_back(headline);
    if (!advice.buyNow.isEmpty()) {
        page.offers.push_back(
            {headline.id,
             {CheatsText::tr("I bought this"),
              CheatsText::tr("Add the purchase to your stats and levels, and take its cost from your tokens.")},
             withPurchase(advice.planner->book(), inputs, advice.buyNow)});
    }
    if (advice.aimRoute) {
        page.report.answers.push_back(savingAnswer(advice, inputs, format));
    }
}

/// A leg is ticked off only once the cheats that it needs are bought.
void offerDone(AdventureAdvice& page, const RouteAdvice& advice, const AdventureInputs& inputs,
               const NumberFormat& format) {
    if (!advice.trip || !advice.buyNow.isEmpty()) {
        return;
    }
    const Route& trip = *advice.trip;
    const Leg& leg = nextMilestone(trip);
    Answer& headline = page.report.answers.front();
    const QString words = leg.kind == Leg::Kind::Return
                              ? CheatsText::tr("Go to distance %1, and back to %2").arg(leg.from).arg(leg.to)
                              : legWords(trip, leg, format);
    headline.detail += u' ' + CheatsText::tr("Next: %1.").arg(words);
    page.offers.push_back(
        {headline.id,
         {CheatsText::tr("Done"), CheatsText::tr("Move on to there, with what you find on the way.")},
         afterMilestone(inputs, trip)});
}

Section itinerarySection(const RoutePlannerPtr& planner, const Route& route, const QString& name,
                         const QString& tab, const NumberFormat& format) {
    Table table = itineraryTable(planner, route, format)
                      .withColumns({"step", "damage", "hearts", "sword", "armor", "unlocks"});
    table.name = name;
    table.title = tab;
    return {std::move(table), heartsPlots(route), {}, 0, "step", {"step"}};
}

Section costsSection(const RouteAdvice& advice, const Number& tokens) {
    // The chart ends this far past the target, because the costs of the furthest distances would flatten the rest.
    constexpr int distancesAhead = 40;
    Table costs = routeCostsTable(advice.planner);
    const int from = advice.planner->terms().from;
    const int target =
        advice.furthestRoute() ? advice.furthestRoute()->target : advice.planner->furthest(Number(0));
    Plot plot = cropped(plotColumns(costs, "distance", {"cost", "safe_cost"}, {{}, Scale::Log}, true), from,
                        std::min(target + distancesAhead, from + costs.rowCount - 1));
    plot.marks.push_back(personal({CheatsText::tr("your tokens"), std::nullopt, tokens}));
    const int focus = std::min(target - from, costs.rowCount - 1);
    return {std::move(costs), {std::move(plot)}, "distance", focus, "cost"};
}

} // namespace

void addBuyingAdvice(AdventureAdvice& page, const RulebookPtr& book, const AdventureInputs& inputs,
                     const NumberFormat& format) {
    addCards(page, adviseRoute(book, inputs), inputs, format);
}

AdventureAdvice routeReport(const RulebookPtr& book, const AdventureInputs& inputs, const NumberFormat& format) {
    const RouteAdvice advice = adviseRoute(book, inputs);
    const RoutePlannerPtr& planner = advice.planner;
    AdventureAdvice page;
    addCards(page, advice, inputs, format);
    offerDone(page, advice, inputs, format);
    Report& report = page.report;
    if (advice.trip) {
        report.sections.push_back(
            itinerarySection(planner, *advice.trip, "route", CheatsText::tr("Route"), format));
    }
    if (advice.aimRoute) {
        report.sections.push_back(itinerarySection(planner, *advice.aimRoute, "route-after-saving",
                                                   CheatsText::tr("After saving"), format));
    }
    const Route* dearest = advice.furthestRoute();
    if (const auto unhurt =
            dearest && dearest->damage() > 0 ? planner->route({dearest->target, true}) : std::nullopt) {
        report.sections.push_back(
            itinerarySection(planner, *unhurt, "route-unhurt", CheatsText::tr("Unhurt"), format));
    }
    report.sections.push_back(costsSection(advice, inputs.cheats.tokens));
    report.sections.push_back({verdictsTable(verdictsFor(book, inputs, dearest)), {}, {}, 0, "verdict"});
    report.cautions = planner->purchases().contradictions();
    return page;
}

} // namespace tower::adventure
