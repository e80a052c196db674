#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

struct Hint {
    /// The text says what to do, and why.
    QString text;
    /// These are the moves that the text is about. There are none if nothing helps.
    std::vector<Move> moves = {};
    /// These moves complete the solver's solution.
    std::vector<Move> later = {};
};

/// In a drawn room, this is the start of the solver's best way. In a world it is the bot's next move, unless the
/// solver fights for fewer hearts or it is time to flee. There it uses only what the player can see.
Hint hintFor(const GameRules& rules, const GameState& state);

} // namespace tower::adventure
