// The maze generator builds a room from the world's seed and the room's position, so no room has to be stored.
//
// It uses the recursive backtracker, a random depth-first search. A 19 x 19 room starts as solid wall, but for its
// four doors and its 81 primary tiles, whose x and y are both odd. From a random primary tile, the generator digs
// through to a random unvisited one two tiles away, and steps back when there is none. For example, from (1,1) it
// can go to (3,1) by opening (2,1), or to (1,3) by opening (1,2). After 80 such openings there is exactly one path
// between any two tiles. Chests then go into dead ends, some behind a gate or rock, and enemies onto primary tiles
// away from the doors.
//
// Saved runs and shared seeds depend on the number and order of the random draws. To change either, add a
// Generator.
#pragma once

#include "models/adventure/game/game_rules.h"

namespace tower::adventure {

/// A seed and a generator version. Together with the rules, they determine every room.
struct World {
    qint64 seed = 0;
    Generator generator = newestGenerator;

    bool operator==(const World&) const = default;
};

/// One step of building a room, recorded so that the Maze pane can replay the generation.
struct BuildStep {
    enum class Kind { Carve, Backtrack, Place, Spawn, SpawnElite };
    Kind kind = Kind::Carve;
    /// This is the generator's position after the step.
    Spot at;
    /// The step sets the tile at `changed` to `tile`.
    Spot changed;
    Tile tile = Tile::Floor;
};

/// Returns the random stream of one room. Its loot and its elites use streams forked from this one.
Random roomRandom(qint64 seed, QPoint room);

/// `entries` is how often the room has been entered before, which affects only its elites. If `steps` is given,
/// each step of the building is appended to it.
Room generateRoom(const GameRules& rules, World world, QPoint room, int entries = 0,
                  std::vector<BuildStep>* steps = nullptr);

/// Returns the room as it is after the first `count` steps.
Room partlyBuilt(const GameRules& rules, const std::vector<BuildStep>& steps, size_t count);

/// Returns the backtracker's stack of primary tiles after `count` steps. It is empty once a step places or spawns
/// something.
std::vector<Spot> trailAfter(const std::vector<BuildStep>& steps, size_t count);

} // namespace tower::adventure
