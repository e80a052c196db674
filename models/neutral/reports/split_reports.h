#pragma once

#include "models/neutral/prestige/roadmap.h"
#include "models/neutral/purchase/plan_tables.h"
#include "models/report/report.h"

namespace tower::neutral {

Report budgetSplitsReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                          Progress& progress);

struct RespecReport {
    Report report;
    RespecAdvice advice;
};

RespecReport respecReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                          Progress& progress);
Report roadmapReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                     Progress& progress);

/// From the player's split, or the one that the Respec page says to take now. A what-if starts from its best split.
Roadmap roadmapFor(const RulebookPtr& book, const NeutralInputs& inputs, Progress& progress);
/// Whether to respec now, or else which bonus to take with the next point.
Answer nextPointAnswer(const PrestigePolicy& policy, const Roadmap& roadmap, const NumberFormat& format);
/// The advice as one sentence with its factors.
QString respecSentence(const Table& respec, const RespecAdvice& advice, const PrestigePolicy& policy,
                       const NumberFormat& format);

} // namespace tower::neutral
