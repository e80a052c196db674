#pragma once

#include "models/common/progress.h"
#include "models/neutral/reports/advice.h"
#include "models/rulebook/rulebook.h"

namespace tower::neutral {

/// Gives the best single purchase for a budget, a rate or a size in time. If the player can pay for it, the report
/// also says how much later than the plan it reaches their goal.
NeutralAdvice purchaseReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                             Progress& progress);

} // namespace tower::neutral
