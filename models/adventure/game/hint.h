#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

struct Hint {
    /// What to do, and why.
    QString text;
    /// The first of these is the move to make. Empty if nothing helps.
    std::vector<Move> moves = {};
};

/// What a careful player would do next. It knows no more than they do.
Hint hintFor(const GameRules& rules, const GameState& state);

} // namespace tower::adventure
