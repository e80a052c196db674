// These functions draw the marks over a room that inform the player: door costs, bombs, enemies' steps and hints.
#pragma once

#include "models/adventure/game/game_state.h"
#include "views/adventure/game/room_painter.h"

namespace tower::adventure {

/// Marks each door with what the room behind it would cost: an arrow for nothing, else the hearts, or a skull if
/// the hero would not survive. A small helmet warns that elites would cost more.
void paintDoors(QPainter& painter, const RoomGeometry& geometry, const Game& game);
void paintBombs(QPainter& painter, const RoomGeometry& geometry, const GameState& state);
/// Draws an arrow on the tile that each enemy steps to if the hero waits.
void paintEnemySteps(QPainter& painter, const RoomGeometry& geometry, const Game& game);
/// Draws the path of these moves, with a ring where it ends.
void paintHint(QPainter& painter, const RoomGeometry& geometry, const GameState& state,
               const std::vector<Move>& moves);

} // namespace tower::adventure
