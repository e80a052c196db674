#include "models/adventure/route/supplies.h"
#include "tests/support/route_follower.h"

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
             {adventure::Player{1, 0, 3}, {7, 1, 5}, {17, 15, 9}, {39, 30, 20, true, 1, true}, {99, 99, 99}}) {
            for (const adventure::RouteTerms terms : {adventure::RouteTerms{3, 0, false},
                                                      {3, 0, true},
                                                      {1, 1, false},
                                                      {10, 3, true},
                                                      {99, 99, true},
                                                      {3, 0, false, 60}}) {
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

/// The share of 200 seeded worlds in which the bot comes back from a planned route, with the keys and bombs that
/// the plan advises and with none. Its arguments are the target, and whether the player has the Impaler.
void comesBack(benchmark::State& state) {
    constexpr int worlds = 200;
    const RulebookPtr book = Rulebook::builtIn();
    const adventure::AdventureInputs inputs{.player = {1, 0, 3, state.range(1) == 1}, .cheats = {}};
    const adventure::Route route =
        adventure::RoutePlanner(book, inputs.player, {}, adventure::routeTerms(*book, inputs))
            .route({static_cast<int>(state.range(0))})
            .value();
    const auto [keys, bombs, lootTable] = adventure::verdictsFor(book, inputs, &route);
    const int bombsBought = bombs.levels * (*compiled<adventure::CheatRules>(book))[adventure::Cheat::Bombs].gain();
    for ([[maybe_unused]] const auto iteration : state) {
        for (int seed = 0; seed < worlds; ++seed) {
            state.counters["advised"] +=
                testing::RouteFollower(book, route, {seed, keys.levels, bombsBought}).follow() ? 1.0 / worlds : 0;
            state.counters["bare"] += testing::RouteFollower(book, route, {seed}).follow() ? 1.0 / worlds : 0;
        }
    }
    state.counters["planned_damage"] = static_cast<double>(route.damage());
}

BENCHMARK(oneRoute)->Iterations(4);
BENCHMARK(comesBack)->ArgsProduct({{40, 81, 90, 100, 110}, {0, 1}})->Iterations(1);

} // namespace

} // namespace tower::bench
