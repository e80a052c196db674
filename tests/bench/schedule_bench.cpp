#include "models/common/random.h"
#include "models/neutral/plan/instructions.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>

namespace tower::bench {
namespace {

/// A player who has spent some budget well, holds up to three times that, earns it in 10 s to a day, and aims at
/// what takes a minute to a year at the present rate. One in eight has no levels yet.
neutral::ScheduleProblem drawProblem(Random& random, const Progress& progress) {
    const auto power = [&](double least, double most) {
        return Number::fromDouble(std::round(100 * std::pow(10, least + (most - least) * random.unit()))) / 100;
    };
    const int total = random.between(0, 60);
    const int maxLevel = total > 22 ? total - random.between(0, 3) : 0;
    const neutral::Points points{total - maxLevel, maxLevel};
    const Number spent = power(2, 14) * Number(2).pow(total);
    const neutral::Purchase owned =
        neutral::PurchasePlanner(Rulebook::builtIn(), total, progress).forBudget({}, points, spent);
    return {{random.below(8) == 0 ? neutral::Levels() : owned.levels, points, 0},
            random.percent(30) ? 0 : spent * power(-1.5, 0.5),
            spent / power(1, 5),
            owned.rate * power(1.8, 7.5)};
}

void report(benchmark::State& state, const std::string& name, std::vector<double> values) {
    std::ranges::sort(values);
    state.counters[name + "_median"] = values[values.size() / 2];
    state.counters[name + "_worst"] = values.back();
}

/// Gaps are in percent above the proven bound.
void oneSchedule(benchmark::State& state) {
    const Progress progress;
    std::map<std::string, std::vector<double>> figures;
    for ([[maybe_unused]] const auto iteration : state) {
        Random random(15);
        for (int round = 0; round < 300; ++round) {
            const neutral::ScheduleProblem problem = drawProblem(random, progress);
            QElapsedTimer timer;
            timer.start();
            const neutral::PurchasePlanner planner(Rulebook::builtIn(), problem.state.points.total(), progress);
            const neutral::Schedule schedule = neutral::planSchedule(planner, problem, progress);
            figures["ms"].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            const auto above = [](const Number& seconds, const Number& least) {
                return 100 * (seconds / least - 1).toDouble();
            };
            const Number baseline = neutral::baselineSchedule(planner, problem, false).seconds.value();
            const Number singles = neutral::baselineSchedule(planner, problem, true).seconds.value();
            figures["steps"].push_back(static_cast<double>(schedule.steps.size()));
            figures["gap"].push_back(above(*schedule.seconds, *schedule.leastSeconds));
            figures["baseline_gap"].push_back(above(baseline, *schedule.leastSeconds));
            figures["over_baseline"].push_back(above(*schedule.seconds, baseline));
            figures["over_singles"].push_back(above(*schedule.seconds, singles));
        }
    }
    for (const auto& [name, values] : figures) {
        report(state, name, values);
    }
}

/// A player with between the two numbers of points, who earns the caps of all Production in three minutes to a
/// year, and has spent some hours of that well. One in four has put points into Max level, and one in four looks in
/// only every 8 hours. The goal is the window's: the furthest reward within a day.
neutral::NeutralInputs drawPlayer(Random& random, int leastPoints, int mostPoints, const Progress& progress) {
    const int total = random.between(leastPoints, mostPoints);
    const int maxLevel = random.percent(25) ? random.between(0, total) : 0;
    const neutral::Points points{total - maxLevel, maxLevel};
    const neutral::PurchasePlanner planner(Rulebook::builtIn(), total, progress);
    const auto power = [&](double least, double most) {
        return Number::fromDouble(std::round(std::pow(10, least + (most - least) * random.unit())));
    };
    // Before the first prestige, the caps may be far further off.
    const Number income = (planner.prices().cost({}, planner.caps(0)) / power(2.3, total == 0 ? 14 : 7.5)).ceil();
    const neutral::Purchase owned = planner.forBudget({}, points, income * power(2, 5));
    return {.state = {owned.levels, points, owned.rate * power(1, 4)},
            .resources = income * power(0, 4),
            .income = income,
            .visitHours = random.percent(25) ? 8 : 0};
}

/// Its arguments are the least and the most points. Gaps are in percent above the proven bound.
void onePlan(benchmark::State& state) {
    Progress progress;
    std::map<std::string, std::vector<double>> figures;
    for ([[maybe_unused]] const auto iteration : state) {
        Random random(28);
        for (int round = 0; round < 100; ++round) {
            const neutral::NeutralInputs inputs =
                drawPlayer(random, static_cast<int>(state.range(0)), static_cast<int>(state.range(1)), progress);
            QElapsedTimer timer;
            timer.start();
            const neutral::PlanPtr plan = neutral::planFor(Rulebook::builtIn(), inputs, progress);
            figures["ms"].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            if (const neutral::Schedule& schedule = plan->schedule;
                plan->status == neutral::Plan::Status::Underway) {
                figures["gap"].push_back(100 * (*schedule.seconds / *schedule.leastSeconds - 1).toDouble());
                figures["instructions"].push_back(static_cast<double>(neutral::instructionsOf(*plan).size()));
            }
        }
    }
    for (const auto& [name, values] : figures) {
        report(state, name, values);
    }
}

BENCHMARK(oneSchedule)->Iterations(1);
BENCHMARK(onePlan)->Args({0, 0})->Args({1, 20})->Args({21, 45})->Args({46, 100})->Iterations(1);

} // namespace

} // namespace tower::bench
