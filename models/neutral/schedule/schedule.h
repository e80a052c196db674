#pragma once

#include "models/neutral/purchase/purchase_planner.h"
#include "models/neutral/schedule/schedule_problem.h"

namespace tower::neutral {

/// A run with its exact figures.
struct ScheduleStep {
    LevelBatch batch = {};
    qint64 from = 0;
    Number seconds = {};
    Number cost = {};
    /// After it.
    Number rate = {};
    Number sphere = {};
};

struct Schedule {
    std::vector<ScheduleStep> steps;
    /// Until the size. Both are empty if the sphere never gets there.
    std::optional<Number> seconds;
    /// Proven: no schedule is quicker.
    std::optional<Number> leastSeconds;
};

/// What to buy and when, to reach the size soonest. With no income that is the best plan for the resources.
Schedule planSchedule(const PurchasePlanner& planner, const ScheduleProblem& problem, const Progress& progress);
/// The schedule that the player is following, unless it is clearly slower than the fresh one. Two searches seldom
/// find the same steps, and advice that changes after every step cannot be followed.
Schedule keptOrFresh(const PurchasePlanner& planner, const ScheduleProblem& problem, const LevelBatches& pending,
                     Schedule fresh);
/// Always saves for the run with the most rate for its price, among those affordable before the size is reached. A
/// run ends at a multiplier step or the cap, or with `singleLevels` also after one level.
Schedule baselineSchedule(const PurchasePlanner& planner, const ScheduleProblem& problem, bool singleLevels);
/// When the sphere has any size, on a schedule and at its last rate after it.
std::optional<Number> timeToSize(const NeutralRules& rules, const ScheduleProblem& problem,
                                 const Schedule& schedule, const Number& size);

} // namespace tower::neutral
