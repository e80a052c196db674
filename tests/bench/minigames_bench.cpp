#include "models/jumble/jumble_odds.h"
#include "tests/bench/process.h"
#include "views/jumble/jumble_board.h"
#include "views/wheel/wheel_view.h"

#include <QCoreApplication>

namespace tower::bench {
namespace {

void jumbleGames(benchmark::State& state) {
    wholeProcess(state, {built("tower-calc"), "jumble-odds", "--extended", "--aim", "tokens", "--accuracy", "0.5",
                         "--seed", "1", "--games", QString::number(state.range())});
}

void repaintAt1080p(benchmark::State& state, QWidget& game) {
    game.resize(1920, 1080);
    game.show();
    QCoreApplication::processEvents();
    for ([[maybe_unused]] const auto iteration : state) {
        game.repaint();
    }
}

void jumbleFrame(benchmark::State& state) {
    const jumble::JumbleRulesPtr rules = compiled<jumble::JumbleRules>(Rulebook::builtIn());
    jumble::JumbleBoard board(1);
    board.deal(rules, jumble::IconSource(rules->weights(100, {})), true, 0);
    board.teach(3);
    repaintAt1080p(state, board);
}

void wheelFrame(benchmark::State& state) {
    wheel::WheelView view;
    view.setWheel({Rulebook::builtIn(), {}, 100});
    repaintAt1080p(state, view);
}

BENCHMARK(jumbleGames)->Arg(1'000'000)->Arg(10'000'000)->UseRealTime()->Iterations(1);
BENCHMARK(jumbleFrame);
BENCHMARK(wheelFrame);

} // namespace
} // namespace tower::bench
