// Branch and bound over ranges of levels, with a Lagrangian bound. docs/planners.md describes the method.
#pragma once

#include "models/common/progress.h"
#include "models/neutral/purchase/tier_curve.h"

namespace tower::neutral {

struct SearchResult {
    Levels levels;
    /// No levels beat these by more than this share of their gain, or of their cost.
    double gap = 0;
    int nodes = 0;
};

struct SearchProblem {
    enum class Goal {
        /// With costs scaled so that the budget is 1.
        MostGain,
        /// With gains scaled so that the gain needed is 1.
        LeastCost,
    };

    Goal goal = Goal::MostGain;
    std::vector<TierCurve> tiers;
    Levels highest;
    /// Whether levels keep the budget, or reach the gain, in exact arithmetic. Asked only where doubles cannot
    /// tell.
    std::function<bool(const Levels&)> exactlyMeets;
    /// For LeastCost: solves the range between two sets of levels afresh, scaled to the gain that it still needs.
    std::function<SearchResult(const Levels& low, const Levels& high)> magnified;
    int mostNodes = 100'000;
};

/// Doubles can misjudge a scaled cost or gain by at most this much.
inline constexpr double costDoubt = 1e-13;
inline constexpr double gainDoubt = 1e-9;

/// For LeastCost, the highest levels must reach the gain.
SearchResult searchLevels(const SearchProblem& problem, const Progress& progress);

} // namespace tower::neutral
