#pragma once

#include "models/neutral/rules/neutral_rules.h"
#include "models/report/table.h"

namespace tower::neutral {

/// Adds columns for the tier's number and name.
void addTierColumns(Table& table);

Table tiersTable(const RulebookPtr& book, const Levels& levels, Points points);
/// Lists the multiplier's steps up to the highest cap. A long tail is thinned out.
Table multipliersTable(const RulebookPtr& book, int maxLevel);
/// Lists the modules and the bonuses of both ladders, in order of size.
Table rewardsTable(const RulebookPtr& book, const NeutralState& state);
Table laddersTable(const RulebookPtr& book, const NeutralState& state);

} // namespace tower::neutral
