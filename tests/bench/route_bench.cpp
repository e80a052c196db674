#include "models/adventure/route/route_planner.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

#include <algorithm>

namespace tower::bench {
namespace {

/// Each time includes the whole search, which answers every distance at once.
void oneRoute(benchmark::State& state) {
    const RulebookPtr book = Rulebook::builtIn();
    benchmark::DoNotOptimize(adventure::RoutePlanner(book, {1, 0, 3}, {}, {}));
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const adventure::Player player :
             {adventure::Player{1, 0, 3}, {7, 1, 5}, {17, 15, 9}, {39, 30, 20, true}, {99, 99, 99}}) {
            for (const adventure::RouteTerms terms :
                 {adventure::RouteTerms{3, 0, false}, {3, 0, true}, {1, 1, false}, {10, 3, true}, {99, 99, true}}) {
                QElapsedTimer timer;
                timer.start();
                const adventure::RoutePlanner planner(book, player, {}, terms);
                benchmark::DoNotOptimize(planner.route({planner.furthest()}));
                times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            }
        }
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["worst_ms"] = times.back();
}

BENCHMARK(oneRoute)->Iterations(4);

} // namespace

} // namespace tower::bench
