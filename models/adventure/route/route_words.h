#pragma once

#include "models/adventure/route/route_advice.h"
#include "models/report/report.h"

namespace tower::adventure {

/// Returns what to do on a leg, such as "Stop at distance 10 for armor 16".
QString legWords(const Route& route, const Leg& leg, const NumberFormat& format);
/// Returns a sentence on what a result assumes about elites, which appear from distance `from`.
QString elitesNote(int from, bool fightsElites);
/// Returns sentences that say where our routes end even with every cheat bought, and why.
QString routeEndWords(const RoutePlanner& planner, bool safe);
/// Appends to `why` the purchase's cost, the assumptions of its route, and the room that makes it necessary.
void explainPurchase(const RoutePlanner& planner, const Route& route, Why why);

/// Says what to buy now and where to go. This is the headline.
Answer adviceAnswer(const RouteAdvice& advice, const AdventureInputs& inputs, const NumberFormat& format);
/// Says what to save for. The advice must have a route for its aim.
Answer savingAnswer(const RouteAdvice& advice, const AdventureInputs& inputs, const NumberFormat& format);

} // namespace tower::adventure
