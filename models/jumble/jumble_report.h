#pragma once

#include "models/jumble/jumble_inputs.h"
#include "models/jumble/jumble_odds.h"
#include "models/jumble/jumble_rules.h"
#include "models/report/report.h"

namespace tower {

QString jumbleCaveat();

/// The exact and the simulated odds, and both against accuracy.
Report jumbleReport(const RulebookPtr& book, const JumbleInputs& inputs, const NumberFormat& format,
                    Progress& progress);

} // namespace tower
