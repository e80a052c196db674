// Ways through the present room, for the walking keys, the mouse and the bot.
#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

/// The moves to a tile. Gates on the way, and a chest or gate at its end, are opened if there are keys. Empty if
/// there is no way.
std::vector<Move> movesTo(const GameState& state, Spot target);
/// To the nearest chest that needs no bomb.
std::vector<Move> movesToChest(const GameState& state);
/// To the floor beside the nearest tile that a bomb would break; empty if there is none, and no moves if the hero
/// stands there.
std::optional<std::vector<Move>> movesToBlock(const GameState& state);
/// Up to a gate or rock, or to the one before a chest, and against it. Empty if there is no way.
std::vector<Move> movesAgainst(const GameState& state, Spot target);

/// The steps that the nearest enemy needs to reach the hero, if any can.
std::optional<int> nearestEnemy(const GameState& state);
std::optional<Direction> adjacentEnemy(const GameState& state);
bool isInBlast(const GameState& state, Spot spot);

} // namespace tower::adventure
