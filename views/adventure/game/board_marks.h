// What the board draws over a room to inform the player.
#pragma once

#include "models/adventure/game/game_state.h"
#include "views/adventure/game/room_painter.h"

namespace tower::adventure {

/// Each shows what the room behind it would cost: an arrow if nothing, else the hearts, or a skull for certain
/// death. A small helmet warns that elites would cost more.
void paintDoors(QPainter& painter, const RoomGeometry& geometry, const Game& game);
void paintBombs(QPainter& painter, const RoomGeometry& geometry, const GameState& state);
/// The way that these moves go, and a ring where they end.
void paintHint(QPainter& painter, const RoomGeometry& geometry, const GameState& state,
               const std::vector<Move>& moves);

} // namespace tower::adventure
