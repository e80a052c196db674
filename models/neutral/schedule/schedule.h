#pragma once

#include "models/neutral/purchase/purchase_planner.h"
#include "models/neutral/schedule/schedule_problem.h"

// What to buy and when, so that the sphere reaches a size soonest. planSchedule() bounds the time from below
// (time_bound.h), searches for an order of batches in doubles (batch_search.h), and replays the result in exact
// numbers. If that is far above the bound, it also searches the orders of single levels (level_orders.h).

namespace tower::neutral {

/// A batch with its exact figures.
struct ScheduleStep {
    LevelBatch batch = {};
    qint64 from = 0;
    Number seconds = {};
    Number cost = {};
    /// These are the rate and the size just after the purchase.
    Number rate = {};
    Number sphere = {};
};

struct Schedule {
    std::vector<ScheduleStep> steps;
    /// This is the time until the size is reached. It and `leastSeconds` are empty if the sphere never gets there.
    std::optional<Number> seconds;
    /// The search proves that no schedule is quicker than this.
    std::optional<Number> leastSeconds;
};

/// With no income, the schedule is the best single purchase for the resources.
Schedule planSchedule(const PurchasePlanner& planner, const ScheduleProblem& problem, const Progress& progress);
/// Returns the schedule that the player is following, unless it is clearly slower than the fresh one. Two searches
/// seldom find the same steps, and advice that changes after every step cannot be followed.
Schedule keptOrFresh(const PurchasePlanner& planner, const ScheduleProblem& problem, const LevelBatches& pending,
                     Schedule fresh);
/// Returns the greedy schedule, which always saves for the batch with the most rate for its price among those
/// affordable before the size is reached. A batch ends at a multiplier step or the cap, or with `singleLevels` also
/// after one level.
Schedule baselineSchedule(const PurchasePlanner& planner, const ScheduleProblem& problem, bool singleLevels);
/// Returns when the sphere reaches a size, which need not be the problem's. After the last step the rate stays.
std::optional<Number> timeToSize(const NeutralRules& rules, const ScheduleProblem& problem,
                                 const Schedule& schedule, const Number& size);

} // namespace tower::neutral
