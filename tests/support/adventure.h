#pragma once

#include "models/adventure/game/bot.h"
#include "models/adventure/game/game_state.h"
#include "tests/support/suite.h"

namespace tower::testing {

inline std::vector<adventure::Move> letBotPlay(adventure::Game& game, int turns) {
    std::vector<adventure::Move> moves;
    adventure::Bot bot;
    for (std::optional<adventure::Move> move;
         std::ssize(moves) < turns && (move = bot.next(*game.rules, game.state));) {
        moves.push_back(*move);
        adventure::advance(*game.rules, game.state, *move);
    }
    return moves;
}

} // namespace tower::testing
