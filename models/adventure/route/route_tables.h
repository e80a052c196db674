#pragma once

#include "models/adventure/route/route_planner.h"
#include "models/report/plot.h"

namespace tower::adventure {

using RoutePlannerPtr = std::shared_ptr<const RoutePlanner>;

/// A row for each leg. `withPurchase` puts a row for what to buy before them.
Table itineraryTable(const RoutePlannerPtr& planner, const Route& route, bool withPurchase);
/// The same with the summary of the command. Out of reach, it has no rows and says why.
Table routeTable(const RoutePlannerPtr& planner, const Destination& destination);
/// The cheapest purchase for every distance.
Table routeCostsTable(const RoutePlannerPtr& planner);
Plot heartsPlot(const Route& route);

/// What a result assumes about the elites, which appear from that distance.
QString elitesNote(int from, bool fightsElites);
/// Why a purchase costs what it does, and what its route rests on.
void explainPurchase(const RoutePlanner& planner, const CheatPurchase& purchase, Why why);
/// Where even every cheat stops, and why.
QString routeEndWords(const RoutePlanner& planner, bool safe, Why why = nullptr);

} // namespace tower::adventure
