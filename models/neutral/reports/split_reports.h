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

/// The roadmap starts from the player's split, or from the one that the Respec page says to take now. For a what-if
/// it starts from the best split.
Roadmap roadmapFor(const RulebookPtr& book, const NeutralInputs& inputs, Progress& progress);
/// Says whether to respec now, or else which bonus to take with the next point.
Answer nextPointAnswer(const PrestigePolicy& policy, const Roadmap& roadmap, const NumberFormat& format);
/// Returns the advice in words, with its factors.
QString respecSentence(const Table& respec, const RespecAdvice& advice, const PrestigePolicy& policy,
                       const NumberFormat& format);

} // namespace tower::neutral
