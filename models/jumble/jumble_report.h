#pragma once

#include "models/jumble/jumble_inputs.h"
#include "models/jumble/jumble_odds.h"
#include "models/jumble/jumble_rules.h"
#include "models/report/report.h"

namespace tower::jumble {

QString jumbleCaveat();
/// Whether that row pays, and how far the wiki vouches for aiming at it. Row 0 is the top.
QString aimCaveat(int row, bool extended);

/// Each tile's chance, and its pay for each length of run.
Table jumblePayTable(const JumbleRulesPtr& rules, const IconSource& source, qint64 wager,
                     const arcade::Skills& skills);

/// The exact and the simulated odds, and both against accuracy.
Report jumbleReport(const RulebookPtr& book, const JumbleInputs& inputs, const NumberFormat& format,
                    Progress& progress);

} // namespace tower::jumble
