#pragma once

#include "models/neutral/prestige/prestige_policy.h"
#include "models/neutral/reports/neutral_tables.h"

namespace tower::neutral {

/// Returns the best plan from level 0 for each split of the points, indexed by max-level points.
std::vector<Plan> planSplits(const PurchasePlanner& planner, int points, const Number& budget,
                             Progress* progress = nullptr);

struct RespecOption {
    Points points;
    Levels start;
    Plan plan;
    /// This is the cost from `start` to all caps, the plan's own cost included.
    Number costToPrestige;
};

struct RespecAdvice {
    RespecOption keep;
    RespecOption respec;
    RespecVerdict verdict = RespecVerdict::No;
    /// This is the least higher budget at which a respec wins, if any does. It is set only if the verdict is No and
    /// the goal is the fastest reward.
    std::optional<Number> paysFrom;
};

RespecAdvice adviseRespec(const PurchasePlanner& planner, const PrestigePolicy& policy, const NeutralState& state,
                          const Number& budget, Progress& progress);
/// Sets `paysFrom`, which takes far longer than the advice itself.
void findBreakEven(RespecAdvice& advice, const PurchasePlanner& planner, const PrestigePolicy& policy,
                   const Number& budget);

} // namespace tower::neutral
