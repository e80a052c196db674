#pragma once

#include "models/neutral/purchase/purchase_planner.h"
#include "models/neutral/schedule/schedule_problem.h"

namespace tower::neutral {

struct TimeBound {
    /// Proven: no schedule is quicker, even one that buys single levels.
    Number seconds;
    /// The best levels for all the resources received by some times before that, the latest first.
    std::vector<Levels> outlooks;
    /// By time, a rate that no schedule passes until then; after the last, ever. In a RunModel's units, with the
    /// bound as its horizon.
    std::map<double, double> ceilings;
};

/// No schedule grows faster at any time than the best plan for all the resources received by then. This integrates
/// that plan's rate, taking between two samples the later one's. The problem must have an income, growth left to
/// do, and a rate above 0 at all caps.
TimeBound boundTime(const PurchasePlanner& planner, const ScheduleProblem& problem);

} // namespace tower::neutral
