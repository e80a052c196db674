#pragma once

#include "models/neutral/purchase/purchase_planner.h"
#include "models/report/table.h"

namespace tower::neutral {

/// Returns the rate that a Rate or Size goal asks for.
Number rateNeeded(const PurchaseGoal& goal, const Number& sphere);
/// Returns nothing if the goal is out of reach within the caps.
std::optional<Purchase> purchaseFor(const PurchasePlanner& planner, const NeutralState& state,
                                    const PurchaseGoal& goal);

/// Returns how much better another plan could be at most, rounded up.
Number gapInPercent(const Purchase& plan);
/// Explains the plan's levels by the search, its proof and the exact check.
Derivation purchaseDerivation(const Rulebook& book, const Purchase& plan, bool forBudget);
Number purchaseRate(const NeutralRules& rules, const Purchase& plan, Points points, Why why);

/// Without a plan, the table shows what all caps would give.
Table shoppingListTable(const RulebookPtr& book, const NeutralState& state, const std::optional<Purchase>& plan,
                        bool forBudget);

/// Shows the levels as "1200 / 640 / ...", and gives programs the list that --levels takes.
Label levelsLabel(const Levels& levels);

} // namespace tower::neutral
