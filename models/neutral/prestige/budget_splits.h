#pragma once

#include "models/neutral/plan/plan.h"
#include "models/report/table.h"

// What a budget buys from level 0 under each split. These are figures. Whether to respec is for the plan to say.

namespace tower::neutral {

/// Returns the best purchase for each split of the points, indexed by max-level points.
std::vector<Purchase> purchasesBySplit(const PurchasePlanner& planner, int points, const Number& budget,
                                       Progress& progress);
/// Of rates within the search's tolerance of each other, the one with the lowest caps wins.
Points fastestSplit(const std::vector<Purchase>& bySplit);

/// Lists every split. The summary is the one with the highest rate.
Table budgetSplitsTable(const RulebookPtr& book, const std::vector<Purchase>& bySplit);
/// Sets keeping the levels beside a respec, for the plan's resources. The choice is to respec if that is the plan's
/// first reset. Otherwise the second row is for the fastest split.
Table respecTable(const RulebookPtr& book, const Plan& plan, Progress& progress);

} // namespace tower::neutral
