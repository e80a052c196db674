#pragma once

#include "models/adventure/game/game_rules.h"

namespace tower::adventure {

/// With the rules, it decides every room.
struct World {
    qint64 seed = 0;
    Generator generator = newestGenerator;

    bool operator==(const World&) const = default;
};

/// One act of building a room, for showing it step by step.
struct BuildStep {
    enum class Kind { Carve, Backtrack, Place, Spawn, SpawnElite };
    Kind kind = Kind::Carve;
    /// Where the generator stands afterwards.
    Spot at;
    /// The tile that changes, and to what.
    Spot changed;
    Tile tile = Tile::Floor;
};

/// The generator for one room of a world. Its forks serve the room's loot.
Random roomRandom(qint64 seed, QPoint room);

/// Only its elites depend on how often it has been entered before.
Room generateRoom(const GameRules& rules, World world, QPoint room, int entries = 0,
                  std::vector<BuildStep>* steps = nullptr);

/// The room after the first `count` steps.
Room partlyBuilt(const GameRules& rules, const std::vector<BuildStep>& steps, size_t count);

/// The primary tiles that the backtracker can still step back through, from its start. Empty once it is done.
std::vector<Spot> trailAfter(const std::vector<BuildStep>& steps, size_t count);

} // namespace tower::adventure
