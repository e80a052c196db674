#pragma once

#include "models/adventure/cheats.h"
#include "models/report/report.h"

namespace tower::adventure {

/// Returns the owned level plus the further ones that the player wants, up to the cheat's limit.
int wantedLevel(const CheatRules& rules, const CheatInputs& inputs, Cheat cheat);

/// The table has a row for each level owned before buying, from `first` to `last`.
Table cheatTable(const RulebookPtr& book, Cheat cheat, int first, int last);

Report cheatsReport(const RulebookPtr& book, const AdventureInputs& adventure, const NumberFormat& format);

} // namespace tower::adventure
