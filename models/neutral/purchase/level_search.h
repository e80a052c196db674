#pragma once

#include "models/common/progress.h"
#include "models/neutral/purchase/tier_curve.h"

// The search for the six levels that add most rate within a budget, or that add a given rate at the least cost.
// Buying the best next level each time does not find them, because a tier's multiplier jumps at certain levels. So
// this is a branch and bound over ranges of levels, with a Lagrangian bound (see also docs/planners.md).
//
// The bound puts a price, lambda, on each unit of cost, and lets every tier choose its level alone, for the most
// gain - lambda * cost. No purchase within the budget gains more than the sum of those figures plus lambda *
// budget.
//
// Example, with two tiers and a budget of 6. The levels of A cost 1, 2 and 4, and each adds 3; those of B cost 4
// and 8, and each adds 5. At lambda = 1.25, A chooses level 2 (6 - 3.75 = 2.25) and B can do no better than 0, so
// the bound is 2.25 + 7.5 = 9.75. A2 alone leaves budget unused, and A2 with B1 costs 7, so the search splits the
// range of B. Without B the best gain is 6. With B1 it is 8, from A1 and B1, which is the answer.

namespace tower::neutral {

struct SearchResult {
    Levels levels;
    /// No other levels beat these by more than this share of their gain, or of their cost.
    double gap = 0;
    /// This counts the ranges that the search examined.
    int nodes = 0;
};

struct SearchProblem {
    enum class Goal {
        /// The goal is the most gain within a budget. Costs are scaled so that the budget is 1.
        MostGain,
        /// The goal is a gain at the least cost. Gains are scaled so that the gain needed is 1.
        LeastCost,
    };

    Goal goal = Goal::MostGain;
    std::vector<TierCurve> tiers;
    /// The search goes from the levels owned up to these.
    Levels highest;
    /// This tells in exact arithmetic whether levels keep the budget, or reach the gain. The search calls it only
    /// where doubles are too coarse to tell.
    std::function<bool(const Levels&)> exactlyMeets;
    /// For LeastCost, this solves the range between two sets of levels afresh, scaled to the gain still needed.
    std::function<SearchResult(const Levels& low, const Levels& high)> solveRescaled;
    int mostNodes = 100'000;
};

/// Doubles can misjudge a scaled cost or gain by at most this much.
inline constexpr double costError = 1e-13;
inline constexpr double gainError = 1e-9;

/// For LeastCost, the highest levels must reach the gain.
SearchResult searchLevels(const SearchProblem& problem, const Progress& progress);

} // namespace tower::neutral
