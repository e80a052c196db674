// These functions find paths through the current room, for the walking keys, the mouse and the bot.
#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

/// Returns the moves to a tile, or none if there is no path. They open a chest at the end, and gates if the hero
/// has a key.
std::vector<Move> movesTo(const GameState& state, Spot target);
/// Returns the moves to the nearest chest that needs no bomb.
std::vector<Move> movesToChest(const GameState& state);
/// Returns the moves to the floor beside the nearest tile that a bomb would break. The list is empty if the hero
/// already stands there. Returns nothing if there is no such tile in reach.
std::optional<std::vector<Move>> movesToBlock(const GameState& state);
/// Returns the moves up to a gate or rock, and one more into it. If the target is a chest, they lead to the gate or
/// rock that blocks it. There are none if there is no path.
std::vector<Move> movesAgainst(const GameState& state, Spot target);

/// Returns the steps between the hero and the nearest enemy that can reach them. An adjacent enemy is 1 step away.
std::optional<int> nearestEnemy(const GameState& state);
std::optional<Direction> adjacentEnemy(const GameState& state);
bool isInBlast(const GameState& state, Spot spot);

} // namespace tower::adventure
