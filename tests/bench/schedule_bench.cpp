#include "models/common/random.h"
#include "models/neutral/schedule/schedule.h"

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
    const neutral::Plan owned =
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

BENCHMARK(oneSchedule)->Iterations(1);

} // namespace

} // namespace tower::bench
