#pragma once

#include "models/neutral/reports/plan_report.h"

namespace tower::neutral {

/// Says what to buy now, when the next reward comes, when the player can prestige, and which bonus to take then.
/// The report is always about the player's own figures, never a what-if.
NeutralAdvice nowReport(const RulebookPtr& book, NeutralInputs inputs, const NumberFormat& format,
                        Progress& progress);
/// Gives the best single purchase, and says whether it reaches the goal later than the schedule would.
NeutralAdvice spendingReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                             Progress& progress);

} // namespace tower::neutral
