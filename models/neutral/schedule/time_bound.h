#pragma once

#include "models/neutral/purchase/purchase_planner.h"
#include "models/neutral/schedule/schedule_problem.h"

// A lower bound on the time that any schedule takes. At no moment can the sphere grow faster than under the best
// single purchase for all the resources received by then. The bound samples that rate at some times and integrates
// it, taking between two samples the later one's rate, which is the higher.
//
// Example: the sphere must grow by 100, and the best rates at 0 s, 10 s and 20 s are 1, 4 and 12. It grows by at
// most 40 in the first 10 s and needs at least 60 / 12 = 5 s more, so the bound is 15 s. The earlier samples' rates
// would give 24.2 s. More samples are taken where they narrow that difference most.

namespace tower::neutral {

struct TimeBound {
    /// From the start of the problem, no schedule is quicker than this, even one that buys single levels.
    Number seconds;
    /// These are the best levels at the sampled times up to `seconds`, the latest first and without repeats.
    std::vector<Levels> bestLevels;
    /// This maps a time to a rate that no schedule exceeds until then; the last rate holds for ever. The units are
    /// those of a BatchModel whose horizon is `seconds`.
    std::map<double, double> ceilings;
};

/// Returns a size that no schedule exceeds within the wait. It takes more samples, and so gets tighter, only while
/// it is at least the size `wanted`.
Number mostSize(const PurchasePlanner& planner, const ScheduleProblem& problem, const Number& wait,
                const Number& wanted);

/// The problem must have an income, growth left to do, and a rate above 0 at all caps.
TimeBound boundTime(const PurchasePlanner& planner, const ScheduleProblem& problem);

} // namespace tower::neutral
