// The hero of the Maze pane has the stats from the Enemies pane, until the player types others there.
#pragma once

#include "models/adventure/game/game_state.h"
#include "views/inputs/input_bar.h"

namespace tower::adventure {

Hero practiceHero(const RulebookPtr& book, const Profile& profile);
void setPracticeHero(Profile& profile, const Hero& hero);
/// Adds the hero's fields under "More".
void addPracticeHeroInputs(InputBar& inputs, const Planning& planning);

} // namespace tower::adventure
