#pragma once

#include "models/jumble/jumble_inputs.h"
#include "models/jumble/jumble_odds.h"
#include "models/jumble/jumble_rules.h"
#include "models/report/report.h"

namespace tower::jumble {

QString jumbleCaveat();
/// Warns if the row does not pay, or if the wiki does not confirm aiming at it. Row 0 is the top.
QString aimCaveat(int row, bool extended);

/// Lists each tile's chance, and its pay for each length of streak.
Table jumblePayTable(const JumbleRulesPtr& rules, const IconSource& source, qint64 wager,
                     const arcade::Skills& skills);

/// Reports the exact and the simulated odds, at the player's accuracy and at others.
Report jumbleReport(const RulebookPtr& book, const JumbleInputs& inputs, const NumberFormat& format,
                    Progress& progress);

} // namespace tower::jumble
