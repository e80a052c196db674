// The player is what they own: found gear, cheats and items. The profile stores the totals, and each change of a
// cheat's level moves its stat with it. For example, a player with 30 armor found and no armor cheat stores 30. At
// 7 cheats that is 37, at 80 it is 110, which counts as 99, and back at 7 it is 37 again.
#pragma once

#include "models/adventure/adventure_inputs.h"
#include "models/rulebook/rulebook.h"

namespace tower::adventure {

/// Returns the player's stats as the game has them, within their range.
Player totalsOf(const RulebookPtr& book, const AdventureInputs& inputs);
/// Returns what the levels owned of a cheat add to its stat.
int cheatBonus(const RulebookPtr& book, const AdventureInputs& inputs, Cheat cheat);
void setCheatLevel(const RulebookPtr& book, AdventureInputs& inputs, Cheat cheat, int level);
/// Starts a new run. The cheats, the tokens and the Market's items stay.
AdventureInputs afterDeath(const RulebookPtr& book, AdventureInputs inputs);

} // namespace tower::adventure
