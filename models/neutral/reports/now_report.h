#pragma once

#include "models/neutral/reports/plan_report.h"

namespace tower::neutral {

/// What to buy now, when the next reward comes, when the player can prestige, and which bonus to take then. It is
/// always about the player, never a what-if.
NeutralAdvice nowReport(const RulebookPtr& book, NeutralInputs inputs, const NumberFormat& format,
                        Progress& progress);
/// The best single purchase, and what that would cost in time against the schedule.
NeutralAdvice spendingReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                             Progress& progress);

} // namespace tower::neutral
