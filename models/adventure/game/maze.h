#pragma once

#include "models/adventure/game/game_rules.h"

#include <limits>

namespace tower {

/// Raise it with any change to what a seed generates, and keep the old generator for saved runs.
inline constexpr int generatorVersion = 1;

/// One act of building a room, for showing it step by step.
struct BuildStep {
    enum class Kind { Carve, Backtrack, Place, Spawn };
    Kind kind = Kind::Carve;
    /// Where the generator stands afterwards.
    Spot at;
    /// The tile that changes, and to what.
    Spot changed;
    Tile tile = Tile::Floor;
};

/// The generator for one room of a world. Its forks serve the room's loot.
Random roomRandom(qint64 seed, QPoint room);

Room generateRoom(const GameRules& rules, qint64 seed, QPoint room, std::vector<BuildStep>* steps = nullptr);

/// The room after the first `count` steps.
Room partlyBuilt(const GameRules& rules, const std::vector<BuildStep>& steps, size_t count);

} // namespace tower
