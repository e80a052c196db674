#pragma once

#include "models/neutral/planner/plan_tables.h"
#include "models/report/report.h"

namespace tower {

Report budgetSplitsReport(const RulebookPtr& book, int points, const Number& budget, PrestigeGoal goal,
                          const NumberFormat& format, Progress& progress);

Report respecReport(const RulebookPtr& book, const NeutralState& state, const Number& budget, PrestigeGoal goal,
                    const NumberFormat& format, Progress& progress);

Report roadmapReport(const RulebookPtr& book, int points, PrestigeGoal goal, const Number& income,
                     const NumberFormat& format, Progress& progress);

/// The advice as one sentence with its factors.
QString respecSentence(const Table& respec, const RespecAdvice& advice, PrestigeGoal goal,
                       const NumberFormat& format);

} // namespace tower
