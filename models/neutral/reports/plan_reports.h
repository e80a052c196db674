#pragma once

#include "models/common/progress.h"
#include "models/neutral/reports/advice.h"
#include "models/rulebook/rulebook.h"

#include <QDateTime>

namespace tower::neutral {

/// Both show the one plan for the player's own figures, never a what-if: step by step, and prestige by prestige.
NeutralAdvice nowReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                        const QDateTime& now, Progress& progress);
NeutralAdvice roadmapReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                            const QDateTime& now, Progress& progress);

} // namespace tower::neutral
