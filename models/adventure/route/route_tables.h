#pragma once

#include "models/adventure/route/route_planner.h"
#include "models/report/plot.h"

namespace tower::adventure {

/// Lists a route with one row for each leg. If anything is bought, that is the first row.
Table itineraryTable(const RoutePlannerPtr& planner, const Route& route, const NumberFormat& format);
/// Returns the itinerary with the summary that `tower-calc route` prints. Without a route, the table has no rows
/// and a note says why.
Table routeTable(const RoutePlannerPtr& planner, const Destination& destination, const std::optional<Route>& route);
/// Lists the cheapest purchase for every distance from where the player stands.
Table routeCostsTable(const RoutePlannerPtr& planner);
/// Returns no plot for a route that costs no heart, which would be a flat line.
std::vector<Plot> heartsPlots(const Route& route);

} // namespace tower::adventure
