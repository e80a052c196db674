#pragma once

#include "views/inputs/input_bar.h"
#include "views/state/playing.h"

namespace tower::arcade {

/// Shows the tokens and resources of the Arcade wallet, for a pane's heading.
QWidget* makeWalletBar(const Playing& playing);

QWidget* makeCollectButton(const Playing& playing);
void addWagerInput(InputBar& inputs, const Planning& planning, const Access<qint64>& access);

/// The switch has the skill's effect as its tooltip.
QWidget* makeSkillSwitch(const Playing& playing, Skill skill);
QWidget* makeSkillSwitches(const Playing& playing, const std::vector<Skill>& skills);

} // namespace tower::arcade
