#pragma once

#include "models/adventure/game/bot.h"
#include "models/adventure/game/turn.h"
#include "tests/support/suite.h"

namespace tower::testing {

/// Adds the data column "generator", with a row for each generator of rooms.
inline void addGeneratorRows() {
    QTest::addColumn<adventure::Generator>("generator");
    for (int index = 0; index <= static_cast<int>(adventure::newestGenerator); ++index) {
        QTest::addRow("generator %d", index + 1) << static_cast<adventure::Generator>(index);
    }
}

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
