#include "app/window/session.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/maze.h"
#include "models/adventure/game/saved_run.h"
#include "models/adventure/game/turn.h"
#include "tests/bench/process.h"
#include "views/adventure/game/board_panel.h"

#include <QCoreApplication>
#include <QProcess>

namespace tower::bench {
namespace {

void allRooms(benchmark::State& state) {
    const adventure::GameRulesPtr rules = compiled<adventure::GameRules>(Rulebook::builtIn());
    for ([[maybe_unused]] const auto iteration : state) {
        for (int index = 0; index < rules->worldSize * rules->worldSize; ++index) {
            benchmark::DoNotOptimize(adventure::generateRoom(*rules, {1, adventure::newestGenerator},
                                                             {index % rules->worldSize, index / rules->worldSize}));
        }
    }
}

/// Without Node's own start.
void allRoomsRotJs(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        QProcess node;
        node.start("node", {TOWER_PEERS "/eller_mazes.js"});
        if (!node.waitForFinished() || node.exitCode() != 0) {
            state.SkipWithError("needs Node.js, and rot-js on NODE_PATH");
            return;
        }
        state.SetIterationTime(node.readAllStandardOutput().toDouble() / 1000);
    }
}

/// Whole doorway fights, each with the generation of its room.
void turnsAtDistance100(benchmark::State& state) {
    const adventure::GameRulesPtr rules = compiled<adventure::GameRules>(Rulebook::builtIn());
    qint64 seed = 0;
    qint64 turns = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        adventure::GameState game = adventure::gameFrom(*rules, {++seed, adventure::newestGenerator}, {177, 77},
                                                        adventure::Direction::Left, {99, 39, 39});
        while (const auto move = adventure::doorwayMove(game)) {
            adventure::advance(*rules, game, *move);
        }
        turns += game.stats.turns;
    }
    state.counters["turns"] = benchmark::Counter(static_cast<double>(turns), benchmark::Counter::kIsRate);
}

/// The bot's turn and a repaint of the whole game, a new room's first frame included.
void adventureFrame(benchmark::State& state) {
    const adventure::GameRulesPtr rules = compiled<adventure::GameRules>(Rulebook::builtIn());
    Session session;
    adventure::BoardPanel view(session.playing, true);
    view.controller().start({rules, adventure::gameFrom(*rules, {1, adventure::newestGenerator}, {177, 77},
                                                        adventure::Direction::Left, {99, 99, 99, 99, 99})});
    view.resize(1920, 1080);
    view.show();
    adventure::Bot bot;
    for ([[maybe_unused]] const auto iteration : state) {
        view.controller().perform(&adventure::Playthrough::press,
                                  bot.next(*rules, view.controller().state()).value_or(adventure::Move::Wait));
        view.controller().stop();
        QCoreApplication::processEvents();
    }
}

void botRuns(benchmark::State& state) {
    constexpr int seeds = 200;
    const adventure::GameRulesPtr rules = compiled<adventure::GameRules>(Rulebook::builtIn());
    for ([[maybe_unused]] const auto iteration : state) {
        for (int seed = 1; seed <= seeds; ++seed) {
            adventure::Game game{rules, adventure::newGame(*rules, {seed, adventure::newestGenerator}, {})};
            adventure::Bot bot;
            while (const auto move = bot.next(*rules, game.state)) {
                adventure::advance(*rules, game.state, *move);
            }
            state.counters["reached_40"] += game.state.stats.furthest >= 40 ? 1 : 0;
            state.counters["reached_82"] += game.state.stats.furthest >= 82 ? 1 : 0;
            state.counters["died"] += game.state.isAlive() ? 0 : 1;
            state.counters["rooms"] += static_cast<double>(game.state.visited.size()) / seeds;
            state.counters["save_KiB"] +=
                static_cast<double>(adventure::runToJson(game).serialise().size()) / 1024 / seeds;
        }
    }
}

BENCHMARK(allRooms)->Iterations(3);
BENCHMARK(allRoomsRotJs)->UseManualTime()->Iterations(3);
BENCHMARK(turnsAtDistance100);
BENCHMARK(adventureFrame)->Iterations(1500);
BENCHMARK(botRuns)->Iterations(1);

} // namespace
} // namespace tower::bench
