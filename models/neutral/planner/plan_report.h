#pragma once

#include "models/neutral/planner/plan_tables.h"
#include "models/report/report.h"

namespace tower {

struct PlanReport {
    Report report;
    std::optional<Plan> plan;
};

PlanReport purchaseReport(const RulebookPtr& book, const NeutralState& state, const PurchaseGoal& goal,
                          const NumberFormat& format, Progress& progress);

} // namespace tower
