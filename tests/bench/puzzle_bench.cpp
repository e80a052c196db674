#include "models/adventure/game/game_setup.h"
#include "models/adventure/puzzle/puzzle.h"
#include "tests/bench/process.h"

#include <QElapsedTimer>

namespace tower::bench {
namespace {

void reportTimes(benchmark::State& state, std::vector<double> milliseconds) {
    std::ranges::sort(milliseconds);
    state.counters["ms_median"] = milliseconds[milliseconds.size() / 2];
    state.counters["ms_worst"] = milliseconds.back();
}

double millisecondsOf(const std::function<void()>& action) {
    QElapsedTimer timer;
    timer.start();
    action();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void dailyRooms(benchmark::State& state) {
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        for (QDate day(2027, 1, 1); day.year() < 2037; day = day.addDays(1)) {
            times.push_back(millisecondsOf([&] { adventure::makePuzzle(adventure::PuzzleId::ofDay(day)); }));
        }
    }
    reportTimes(state, times);
}

/// Rooms of the game at distance 30, with six enemies of three strikes each.
void solveRooms(benchmark::State& state) {
    constexpr int rooms = 20;
    const adventure::GameRulesPtr rules = compiled<adventure::GameRules>(Rulebook::builtIn());
    const adventure::Hero hero{99, 7, 11, 9, static_cast<int>(state.range(0))};
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        for (int seed = 1; seed <= rooms; ++seed) {
            const auto start = adventure::gameFrom(*rules, {seed}, {157, 127}, adventure::Direction::Left, hero);
            times.push_back(millisecondsOf([&] {
                const adventure::Solution solution = adventure::solve(*rules, start);
                state.counters["solved"] += solution.isSolved ? 1 : 0;
                state.counters["proven"] += solution.isProven ? 1 : 0;
            }));
        }
    }
    reportTimes(state, times);
}

BENCHMARK(dailyRooms)->Iterations(1);
BENCHMARK(solveRooms)->Arg(1)->Arg(2)->Iterations(1);

} // namespace
} // namespace tower::bench
