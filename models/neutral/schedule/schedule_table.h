#pragma once

#include "models/neutral/schedule/schedule.h"
#include "models/report/plot.h"

namespace tower::neutral {

/// The table has a row for each step.
Table scheduleTable(const RulebookPtr& book, const ScheduleProblem& problem, const Schedule& planned);
/// Plots the rate and the size over time.
std::vector<Plot> schedulePlots(const NeutralRules& rules, const ScheduleProblem& problem,
                                const Schedule& schedule);
Derivation scheduleDerivation(const Rulebook& book, const Schedule& schedule);
/// Returns words such as "Purer to level 500".
QString batchWords(const LevelBatch& batch);
/// Describes the cheapest next level, the resources lacking and the wait for them. The text is empty at all caps.
QString nextLevelWords(const RulebookPtr& book, const ScheduleProblem& problem, const NumberFormat& format);

} // namespace tower::neutral
