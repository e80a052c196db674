#pragma once

#include "models/neutral/neutral_tables.h"
#include "models/neutral/planner/purchase_planner.h"
#include "models/neutral/prestige_tables.h"

namespace tower {

/// The best plan from level 0 for each split of the points, indexed by max-level points.
std::vector<Plan> planSplits(const PurchasePlanner& planner, int points, const Number& budget,
                             Progress* progress = nullptr);

/// Of plans within their own tolerance of each other, the one with the lowest caps.
Points fastestSplit(const std::vector<Plan>& plans);
/// The split whose caps cost least.
Points cheapestSplit(const SplitFigures& figures, int points);

/// A rate at which the last reward is at most a minute away, from size 0. More than that earns nothing.
Number ampleRate(const RulebookPtr& book);

/// The split to take at full caps. For the fastest reward that is the highest rate, or the cheapest that is ample.
Points splitFor(const SplitFigures& figures, int points, PrestigeGoal goal, const Number& ample);

struct RespecOption {
    Points points;
    Levels start;
    Plan plan;
    /// From the start to all caps; the budget counts towards it.
    Number costToPrestige;
};

struct RespecAdvice {
    RespecOption keep;
    RespecOption respec;
    bool shouldRespec = false;
    /// If not now, and the goal is the rate: the least budget above this one at which a respec wins, if any does.
    std::optional<Number> paysFrom;
};

RespecAdvice adviseRespec(const RulebookPtr& book, const NeutralState& state, const Number& budget,
                          PrestigeGoal goal, Progress& progress);

} // namespace tower
