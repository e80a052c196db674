#pragma once

#include "models/adventure/game/room.h"
#include "models/common/random.h"

namespace tower::adventure {

struct RoomRecipe {
    /// Both are odd.
    int width = 0;
    int height = 0;
    int enemies = 0;
    int bombs = 0;
    int chests = 0;
    int gates = 0;
    int rocks = 0;
};

/// Draws a small maze with the player in a door on its left. Chests lie in dead ends, rocks before them, and gates
/// anywhere. The result is empty if this maze has no place for everything.
std::optional<Room> drawPuzzleRoom(const RoomRecipe& recipe, Random& random);

} // namespace tower::adventure
