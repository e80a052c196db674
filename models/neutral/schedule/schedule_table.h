#pragma once

#include "models/neutral/schedule/schedule.h"
#include "models/report/plot.h"

namespace tower::neutral {

/// A row for each step.
Table scheduleTable(const RulebookPtr& book, const ScheduleProblem& problem, const Schedule& planned);
/// The rate and the size over time.
std::vector<Plot> schedulePlots(const NeutralRules& rules, const ScheduleProblem& problem,
                                const Schedule& schedule);
Derivation scheduleDerivation(const Rulebook& book, const Schedule& schedule);
/// Such as "Purer to 500".
QString runWords(const LevelBatch& batch);
/// The cheapest next level, what it lacks and the wait for it. Empty at all caps.
QString nextLevelWords(const RulebookPtr& book, const ScheduleProblem& problem, const NumberFormat& format);

} // namespace tower::neutral
