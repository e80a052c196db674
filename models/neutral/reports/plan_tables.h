#pragma once

#include "models/neutral/plan/instructions.h"
#include "models/neutral/reports/plan_clock.h"
#include "models/report/plot.h"

namespace tower::neutral {

/// The table has a row for each instruction, which must be a part of the plan.
Table stepsTable(const RulebookPtr& book, const PlanPtr& plan, const std::vector<Instruction>& instructions,
                 const PlanClock& clock);
/// Plots the rate and the size over time.
std::vector<Plot> stepsPlots(const NeutralRules& rules, const Plan& plan);

/// The table has a row for each number of points that the plan passes through.
Table roadmapTable(const RulebookPtr& book, const PlanPtr& plan);

} // namespace tower::neutral
