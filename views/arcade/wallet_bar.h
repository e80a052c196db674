#pragma once

#include "views/common/input_bar.h"

namespace tower {

/// The tokens and resources of the Arcade wallet, for a pane's heading.
QWidget* makeWalletBar(const Session& session);

QWidget* makeCollectButton(Session& session);
void addWagerInput(InputBar& inputs, const Session& session, const Access<qint64>& access);

/// With the skill's effect as its tooltip.
QWidget* makeSkillSwitch(Session& session, Skill skill);
QWidget* makeSkillSwitches(Session& session, const std::vector<Skill>& skills);

} // namespace tower
