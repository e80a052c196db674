#pragma once

#include "models/neutral/purchase/purchase_planner.h"
#include "models/neutral/schedule/timeline.h"

// What to buy and when, so that the sphere reaches a size soonest without a further reset. planSchedule() bounds
// the time from below (time_bound.h), searches for an order of batches in doubles (batch_search.h), and replays the
// result in exact numbers (timeline.h). If that is far above the bound, it also searches the orders of single
// levels (level_orders.h).

namespace tower::neutral {

/// All times count from the start of the plan.
struct Schedule {
    std::vector<Step> steps = {};
    /// The goal is reached at this time. It and `leastSeconds` are empty if that is never.
    std::optional<Number> seconds = {};
    /// The search proves that no schedule is quicker than this.
    std::optional<Number> leastSeconds = {};

    bool isQuickerThan(const Schedule& other) const {
        return seconds && (!other.seconds || *seconds < *other.seconds);
    }
    int count(Action action) const { return static_cast<int>(std::ranges::count(steps, action, &Step::action)); }
};

/// With no income, the schedule is the best single purchase for the resources.
Schedule planSchedule(const PurchasePlanner& planner, const ScheduleProblem& problem, const Progress& progress);
/// Returns a time that no schedule beats, or nothing if the size is never reached. It takes a fraction of the work
/// of planSchedule().
std::optional<Number> leastSecondsFor(const PurchasePlanner& planner, const ScheduleProblem& problem);
/// Times the batches in their order. Those that change nothing or come too late are left out.
Schedule replayed(const PurchasePlanner& planner, const ScheduleProblem& problem, const LevelBatches& batches);
/// Returns the greedy schedule, which always saves for the batch with the most rate for its price among those
/// affordable before the size is reached. A batch ends at a multiplier step or the cap, or with `singleLevels` also
/// after one level.
Schedule baselineSchedule(const PurchasePlanner& planner, const ScheduleProblem& problem, bool singleLevels);

} // namespace tower::neutral
