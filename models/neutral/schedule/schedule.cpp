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

/// Times the batches in exact arithmetic. Those that change nothing or come too late are left out.
Schedule replayed(const PurchasePlanner& planner, const ScheduleProblem& problem, const LevelBatches& batches) {
    const NeutralRules& rules = planner.rules();
    const int production = problem.state.points.production;
    Levels levels = problem.state.levels;
    ScheduleStep last{.rate = rules.totalRate(levels, production), .sphere = problem.state.sphere};
    Number owed = -problem.resources;
    Schedule schedule;
    for (const LevelBatch& batch : batches) {
        const qint64 from = levels[batch.tier];
        if (batch.level <= from) {
            continue;
        }
        const Number cost = planner.prices()[batch.tier].cost(from, batch.level);
        owed += cost;
        const Number seconds = owed > 0 ? owed / problem.income : 0;
        const Number sphere = last.sphere + last.rate * (seconds - last.seconds);
        if (sphere >= problem.size) {
            break;
        }
        levels[batch.tier] = batch.level;
        last = schedule.steps.emplace_back(
            ScheduleStep{batch, from, seconds, cost, rules.totalRate(levels, production), sphere});
    }
    schedule.seconds = timeToSize(rules, problem, schedule, problem.size);
    return schedule;
}

/// Merges the purchases that need no wait into one batch for each tier.
Schedule withPurchasesAtOnceJoined(const PurchasePlanner& planner, const ScheduleProblem& problem,
                                   const Schedule& schedule) {
    Levels now = problem.state.levels;
    LevelBatches later;
    for (const ScheduleStep& step : schedule.steps) {
        if (step.seconds.isZero()) {
            now[step.batch.tier] = step.batch.level;
        } else {
            later.push_back(step.batch);
        }
    }
    LevelBatches batches = batchesTo(now);
    batches.insert(batches.end(), later.begin(), later.end());
    return replayed(planner, problem, batches);
}

bool isQuicker(const Schedule& schedule, const Schedule& other) {
    return schedule.seconds && (!other.seconds || *schedule.seconds < *other.seconds);
}

bool dependsOnTiming(const PurchasePlanner& planner, const ScheduleProblem& problem) {
    const Points points = problem.state.points;
    return !problem.income.isZero() && problem.growthNeeded() > 0 &&
           planner.rules().totalRate(planner.caps(points.maxLevel), points.production) > 0;
}

Schedule spentAtOnce(const PurchasePlanner& planner, const ScheduleProblem& problem) {
    const Plan plan = planner.forBudget(problem.state.levels, problem.state.points, problem.resources);
    Schedule schedule = replayed(planner, problem, batchesTo(plan.levels));
    if (schedule.seconds) {
        schedule.leastSeconds = *schedule.seconds / (1 + shownGap(plan.gap));
    }
    return schedule;
}

} // namespace

std::optional<Number> timeToSize(const NeutralRules& rules, const ScheduleProblem& problem,
                                 const Schedule& schedule, const Number& size) {
    ScheduleStep last{.rate = rules.totalRate(problem.state.levels, problem.state.points.production),
                      .sphere = problem.state.sphere};
    for (const ScheduleStep& step : schedule.steps) {
        if (step.sphere < size) {
            last = step;
        }
    }
    if (size <= last.sphere) {
        return 0;
    }
    return last.rate.isZero() ? std::nullopt : std::optional(last.seconds + (size - last.sphere) / last.rate);
}

Schedule keptOrFresh(const PurchasePlanner& planner, const ScheduleProblem& problem, const LevelBatches& pending,
                     Schedule fresh) {
    // The kept schedule may take this percentage of the fresh one's time, which trades speed for steady advice.
    constexpr int mostPercent = 103;
    const Levels& caps = planner.caps(problem.state.points.maxLevel);
    if (pending.empty() || !fresh.seconds || !dependsOnTiming(planner, problem) ||
        std::ranges::any_of(pending, [&](const LevelBatch& batch) { return batch.level > caps[batch.tier]; })) {
        return fresh;
    }
    Schedule kept = replayed(planner, problem, pending);
    kept.leastSeconds = fresh.leastSeconds;
    return kept.seconds && *kept.seconds * 100 <= *fresh.seconds * mostPercent ? kept : fresh;
}

Schedule baselineSchedule(const PurchasePlanner& planner, const ScheduleProblem& problem, bool singleLevels) {
    if (!dependsOnTiming(planner, problem)) {
        return spentAtOnce(planner, problem);
    }
    const BatchModel model(planner, problem, boundTime(planner, problem).seconds);
    return replayed(planner, problem, batchesOf(model.greedy({.singleLevels = singleLevels})));
}

Schedule planSchedule(const PurchasePlanner& planner, const ScheduleProblem& problem, const Progress& progress) {
    planner.rules().requireValid(problem.state.levels, problem.state.points);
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
        if (const Schedule schedule = replayed(planner, problem, batchesOf(batches)); isQuicker(schedule, best)) {
            best = withPurchasesAtOnceJoined(planner, problem, schedule);
        }
    };
    offer(searchBatches(model, bound.bestLevels, timeToBeat, progress));
    offer(baseline);
    Number least = bound.seconds;
    // The search over single levels is slow, so it is tried only if the time exceeds the bound by this factor.
    constexpr double looseGap = 1.07;
    if (const double time = best.seconds ? (*best.seconds / least).toDouble() : 0; time > looseGap) {
        const OrderSearch orders = searchOrders(model, bound.ceilings, time, progress);
        offer(polishBatches(model, orders.batches, timeToBeat, progress));
        constexpr double doublesError = 1e-6;
        least = least * Number::fromDouble(std::max(1.0, orders.least - doublesError));
    }
    best.leastSeconds = least;
    return best;
}

} // namespace tower::neutral
