#include "models/neutral/schedule/schedule.h"

#include "models/neutral/schedule/batch_search.h"
#include "models/neutral/schedule/level_orders.h"
#include "models/neutral/schedule/time_bound.h"

namespace tower::neutral {
namespace {

LevelBatches batchesOf(const BatchModel::Batches& batches) {
    LevelBatches levels;
    for (const BatchModel::Batch& batch : batches) {
        levels.push_back({batch.tier, batch.to.level});
    }
    return levels;
}

LevelBatches batchesTo(const Levels& levels) {
    LevelBatches batches;
    for (int tier = tierCount - 1; tier >= 0; --tier) {
        batches.push_back({tier, levels[tier]});
    }
    return batches;
}

/// Merges the purchases of one tier that are due at the same moment.
Schedule withPurchasesJoined(const PurchasePlanner& planner, const ScheduleProblem& problem,
                             const Schedule& schedule) {
    LevelBatches batches;
    for (auto step = schedule.steps.begin(); step != schedule.steps.end(); ++step) {
        if (const auto next = std::next(step); next == schedule.steps.end() || next->seconds > step->seconds) {
            std::ranges::copy(batchesTo(step->levels), std::back_inserter(batches));
        }
    }
    return replayed(planner, problem, batches);
}

bool dependsOnTiming(const PurchasePlanner& planner, const ScheduleProblem& problem) {
    const Points points = problem.state.points;
    return !problem.income.isZero() && problem.growthNeeded() > 0 &&
           planner.rules().totalRate(planner.caps(points.maxLevel), points.production) > 0;
}

Schedule spentAtOnce(const PurchasePlanner& planner, const ScheduleProblem& problem) {
    const Purchase purchase = planner.forBudget(problem.state.levels, problem.state.points, problem.resources);
    Schedule schedule = replayed(planner, problem, batchesTo(purchase.levels));
    if (schedule.seconds) {
        schedule.leastSeconds =
            problem.elapsed + (*schedule.seconds - problem.elapsed) / (1 + shownGap(purchase.gap));
    }
    return schedule;
}

} // namespace

Schedule replayed(const PurchasePlanner& planner, const ScheduleProblem& problem, const LevelBatches& batches) {
    Timeline timeline(planner.rules(), problem);
    for (const LevelBatch& batch : batches) {
        if (!timeline.buy(planner.prices(), batch, problem.size)) {
            break;
        }
    }
    return {timeline.steps(), timeline.timeOfSize(problem.size)};
}

std::optional<Number> leastSecondsFor(const PurchasePlanner& planner, const ScheduleProblem& problem) {
    if (!dependsOnTiming(planner, problem)) {
        return spentAtOnce(planner, problem).leastSeconds;
    }
    return problem.elapsed + boundTime(planner, problem).seconds;
}

Schedule baselineSchedule(const PurchasePlanner& planner, const ScheduleProblem& problem, bool singleLevels) {
    if (!dependsOnTiming(planner, problem)) {
        return spentAtOnce(planner, problem);
    }
    const BatchModel model(planner, problem, boundTime(planner, problem).seconds);
    return replayed(planner, problem, batchesOf(model.greedy({.singleLevels = singleLevels})));
}

Schedule planSchedule(const PurchasePlanner& planner, const ScheduleProblem& problem, const Progress& progress) {
    Schedule best = spentAtOnce(planner, problem);
    if (!dependsOnTiming(planner, problem)) {
        return best;
    }
    const TimeBound bound = boundTime(planner, problem);
    const BatchModel model(planner, problem, bound.seconds);
    const BatchModel::Batches baseline = model.greedy({});
    const double timeToBeat =
        std::min(model.play(baseline).time, model.play(model.greedy({.singleLevels = true})).time);
    // The exact replay decides which order is best, since doubles lose an income that is tiny beside the resources.
    const auto offer = [&](const BatchModel::Batches& batches) {
        if (const Schedule schedule = replayed(planner, problem, batchesOf(batches));
            schedule.isQuickerThan(best)) {
            best = withPurchasesJoined(planner, problem, schedule);
        }
    };
    offer(searchBatches(model, bound.bestLevels, timeToBeat, progress));
    offer(baseline);
    Number least = bound.seconds;
    // The search over single levels is slow, so it is tried only if the time exceeds the bound by this factor.
    constexpr double looseGap = 1.07;
    if (best.seconds && (*best.seconds / (problem.elapsed + least)).toDouble() > looseGap) {
        const double time = ((*best.seconds - problem.elapsed) / least).toDouble();
        const OrderSearch orders = searchOrders(model, bound.ceilings, time, progress);
        offer(polishBatches(model, orders.batches, timeToBeat, progress));
        constexpr double doublesError = 1e-6;
        least = least * Number::fromDouble(std::max(1.0, orders.least - doublesError));
    }
    best.leastSeconds = problem.elapsed + least;
    return best;
}

} // namespace tower::neutral
