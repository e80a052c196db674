#pragma once

#include "models/adventure/cheat_planner.h"
#include "models/report/report.h"

namespace tower {

/// A target distance, or without one as far as the tokens go.
struct CheatGoal {
    std::optional<int> target;
    Number tokens;
};

struct CheatPlanReport {
    /// Its first section is the plan's table.
    Report report;
    std::optional<CheatPurchase> purchase;
};

CheatPlanReport cheatPlanReport(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned,
                                const CheatGoal& goal, const NumberFormat& format, const Progress& progress);

} // namespace tower
