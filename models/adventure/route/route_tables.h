#pragma once

#include "models/adventure/route/route_planner.h"
#include "models/report/plot.h"

namespace tower::adventure {

using RoutePlannerPtr = std::shared_ptr<const RoutePlanner>;

/// Lists a route with one row for each leg. `withPurchase` adds a first row that says what to buy.
Table itineraryTable(const RoutePlannerPtr& planner, const Route& route, bool withPurchase);
/// Returns the itinerary with the summary that `tower-calc route` prints. For a destination out of reach, the table
/// has no rows and a note says why.
Table routeTable(const RoutePlannerPtr& planner, const Destination& destination);
/// Lists the cheapest purchase for every distance.
Table routeCostsTable(const RoutePlannerPtr& planner);
Plot heartsPlot(const Route& route);

/// Returns a sentence on what a result assumes about elites, which appear from distance `from`.
QString elitesNote(int from, bool fightsElites);
/// Appends to `why` the purchase's cost and the assumptions of its route.
void explainPurchase(const RoutePlanner& planner, const CheatPurchase& purchase, Why why);
/// Returns sentences that say where the route ends even with every cheat bought, and why.
QString routeEndWords(const RoutePlanner& planner, bool safe, Why why = nullptr);

} // namespace tower::adventure
