#pragma once

#include "models/adventure/cheat_planner.h"
#include "models/report/table.h"

namespace tower {

/// A target distance, or without one as far as the tokens go.
struct CheatGoal {
    std::optional<int> target;
    Number tokens;
};

Table cheatPlanTable(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned,
                     const CheatGoal& goal);

} // namespace tower
