// The rules of Adventure: a state and a step, with no clock and no randomness but the seed's.
#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

/// The state after a move. A move that takes no turn, and any move after death, changes nothing.
GameState step(const GameRules& rules, GameState state, Move move, Events* events = nullptr);
/// The same in place. Returns whether a turn was taken.
bool advance(const GameRules& rules, GameState& state, Move move, Events* events = nullptr);
/// Entering any room of the world by one of its doors, which lets its enemies move once.
void enterRoom(const GameRules& rules, GameState& state, QPoint place, Direction door);

} // namespace tower::adventure
