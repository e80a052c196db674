#pragma once

#include "models/common/progress.h"
#include "models/neutral/reports/advice.h"
#include "models/rulebook/rulebook.h"

#include <QDateTime>

namespace tower::neutral {

/// Gives the rate and the cost of every split, at all caps or for a budget. For the player's own figures, what the
/// plan does with the points comes first.
NeutralAdvice splitsReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                           const QDateTime& now, Progress& progress);

} // namespace tower::neutral
