// One turn of Adventure: the hero acts, then the bombs count down, then each enemy attacks if it is adjacent or
// else takes a step toward the hero. A turn uses no clock, and no randomness but the seed's.
//
// For example, an enemy is two steps from the hero, who waits. The enemy steps up, which uses its turn. In the next
// turn the hero strikes first, and the enemy hits back only if it survives.
#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

/// Returns the state after a move. A move that takes no turn, and any move after death, changes nothing.
GameState step(const GameRules& rules, GameState state, Move move, Events* events = nullptr);
/// Does the same as step(), but in place. Returns whether a turn was taken.
bool advance(const GameRules& rules, GameState& state, Move move, Events* events = nullptr);
/// Puts the hero in a door of any room of the world, and lets its enemies move once.
void enterRoom(const GameRules& rules, GameState& state, QPoint place, Direction door);

} // namespace tower::adventure
