#pragma once

#include "models/neutral/prestige/split_planner.h"

namespace tower::neutral {

/// Returns the rate that a Rate or Size goal asks for.
Number rateNeeded(const PurchaseGoal& goal, const Number& sphere);
/// Returns nothing if the goal is out of reach within the caps.
std::optional<Plan> planFor(const PurchasePlanner& planner, const NeutralState& state, const PurchaseGoal& goal);

/// Returns how much better another plan could be at most, rounded up.
Number gapInPercent(const Plan& plan);
/// Explains the plan's levels by the search, its proof and the exact check.
Derivation planDerivation(const Rulebook& book, const Plan& plan, bool forBudget);
Number planRate(const NeutralRules& rules, const Plan& plan, Points points, Why why);

/// Without a plan, the table shows what all caps would give.
Table shoppingListTable(const RulebookPtr& book, const NeutralState& state, const std::optional<Plan>& plan,
                        bool forBudget);

/// Lists every split with the best that a budget buys under it. The summary is the split with the highest rate.
Table budgetSplitsTable(const RulebookPtr& book, const std::vector<Plan>& plans);

Table respecTable(const RulebookPtr& book, const RespecAdvice& advice);

/// Returns a note if the rate is so high that the last reward is under a minute away.
std::optional<QString> ampleRateNote(const RulebookPtr& book, const Number& rate);

} // namespace tower::neutral
