#include "models/neutral/purchase/purchase_planner.h"
#include "tests/bench/greedy.h"
#include "tests/bench/process.h"

#include <QElapsedTimer>

#include <algorithm>

namespace tower::bench {
namespace {

/// Budgets from 1e1 to 1e60 in quarter decades, under eight splits. Each time includes building the planner.
void onePurchase(benchmark::State& state, bool forBudget) {
    const Progress progress;
    const RulebookPtr book = Rulebook::builtIn();
    compiled<neutral::NeutralRules>(book);
    std::vector<double> times;
    double worstGap = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const neutral::Points points :
             {neutral::Points{0, 0}, {5, 0}, {5, 20}, {2, 38}, {40, 10}, {0, 60}, {20, 80}, {0, 100}}) {
            for (int quarter = 4; quarter <= 240; ++quarter) {
                const Number budget = Number::fromDigits(
                    std::array{"100", "178", "316", "562"}.at(size_t(quarter % 4)), quarter / 4 - 2);
                const neutral::PurchasePlanner reference(book, points.total(), progress);
                const neutral::Purchase bought = reference.forBudget({}, points, budget);
                // Budgets that buy nothing or everything would flatter the median.
                if (bought.cost.isZero() || bought.levels == reference.caps(points.maxLevel)) {
                    continue;
                }
                QElapsedTimer timer;
                timer.start();
                const neutral::PurchasePlanner planner(book, points.total(), progress);
                const neutral::Purchase plan = forBudget
                                                   ? planner.forBudget({}, points, budget)
                                                   : planner.forRate({}, points, bought.rate * 9 / 10).value();
                times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
                worstGap = std::max(worstGap, plan.gap);
            }
        }
    }
    std::sort(times.begin(), times.end());
    state.counters["plans"] = static_cast<double>(times.size());
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["worst_ms"] = times.back();
    state.counters["worst_gap"] = worstGap;
}

void allSplits(benchmark::State& state, const char* budget) {
    wholeProcess(state, {built("tower-calc"), "prestige", "--points", "100", "--budget", budget});
}

void greedyShare(benchmark::State& state) {
    const Progress progress;
    const Number budget = Number(10).pow(state.range());
    const Number best = neutral::PurchasePlanner(Rulebook::builtIn(), 0, progress).forBudget({}, {}, budget).rate;
    for ([[maybe_unused]] const auto iteration : state) {
        const Number greedy = greedyRate(Rulebook::builtIn(), budget);
        state.counters["greedy"] = greedy.toDouble();
        state.counters["ours"] = best.toDouble();
        state.counters["percent"] = (greedy / best * 100).toDouble();
    }
}

BENCHMARK_CAPTURE(onePurchase, budget, true)->Iterations(1);
BENCHMARK_CAPTURE(onePurchase, target, false)->Iterations(1);
BENCHMARK_CAPTURE(allSplits, 1e40, "1e40")->UseRealTime()->Iterations(5);
BENCHMARK_CAPTURE(allSplits, 1e46, "1e46")->UseRealTime()->Iterations(5);
BENCHMARK_CAPTURE(allSplits, 1e50, "1e50")->UseRealTime()->Iterations(5);
BENCHMARK(greedyShare)->Arg(6)->Arg(9)->Arg(13)->Iterations(1);

} // namespace
} // namespace tower::bench
