#pragma once

#include "models/neutral/prestige/split_planner.h"

namespace tower::neutral {

/// The rate that a Rate or Size goal asks for.
Number rateNeeded(const PurchaseGoal& goal, const Number& sphere);
/// Empty if the goal is out of reach within the caps.
std::optional<Plan> planFor(const PurchasePlanner& planner, const NeutralState& state, const PurchaseGoal& goal);

/// Why these levels: the search, its proof, and the exact check.
/// How much better another plan could be at most, rounded up.
Number gapInPercent(const Plan& plan);
Derivation planDerivation(const Rulebook& book, const Plan& plan, bool forBudget);
Number planRate(const NeutralRules& rules, const Plan& plan, Points points, Why why);

/// Out of reach, it shows what all caps would give.
Table shoppingListTable(const RulebookPtr& book, const NeutralState& state, const std::optional<Plan>& plan,
                        bool forBudget);

/// Every split with the best that a budget buys under it. The summary is the split with the highest rate.
Table budgetSplitsTable(const RulebookPtr& book, const std::vector<Plan>& plans);

Table respecTable(const RulebookPtr& book, const RespecAdvice& advice);

/// Says so if this rate is ample, so that more earns nothing.
std::optional<QString> ampleRateNote(const RulebookPtr& book, const Number& rate);

} // namespace tower::neutral
