#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

struct Hint {
    /// The text says what to do, and why.
    QString text;
    /// The first of these is the move to make. There are none if nothing helps.
    std::vector<Move> moves = {};
};

/// Returns the bot's next move, or a way to escape or take cover. It uses only what the player can see.
Hint hintFor(const GameRules& rules, const GameState& state);

} // namespace tower::adventure
