#pragma once

#include "views/common/session.h"

#include <QWidget>

namespace tower {

/// The tokens and resources of the Arcade wallet, for a pane's heading.
QWidget* makeWalletBar(const Session& session);

/// A switch for each of these skills, with its effect as the tooltip.
QWidget* makeSkillSwitches(Session& session, const std::vector<Skill>& skills);

} // namespace tower
