#pragma once

#include "models/adventure/route/route_planner.h"

namespace tower::adventure {

/// Walks a route again with the stops that the search chose, and records its legs. The search farms wherever it
/// can, which comes to the same as farming once before each stretch that costs hearts. Only that is recorded.
Route withLegs(Route route, RouteSearch& search, Walker walker, int from, const std::vector<int>& stops);

} // namespace tower::adventure
