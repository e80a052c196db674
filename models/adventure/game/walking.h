// Ways through the present room, for the walking keys, the mouse and the bot.
#pragma once

#include "models/adventure/game/game_state.h"

namespace tower {

/// The moves to a tile. Gates on the way, and a chest or gate at its end, are opened if there are keys. Empty if
/// there is no way.
std::vector<Move> movesTo(const GameState& state, Spot target);
/// To the nearest chest that needs no bomb.
std::vector<Move> movesToChest(const GameState& state);
/// To the floor beside the nearest rock; empty if there is none, and no moves if the hero stands there.
std::optional<std::vector<Move>> movesToRock(const GameState& state);

/// The steps that the nearest enemy needs to reach the hero, if any can.
std::optional<int> nearestEnemy(const GameState& state);
std::optional<Direction> adjacentEnemy(const GameState& state);
bool isInBlast(const GameState& state, Spot spot);

struct DoorOutlook {
    Direction side = Direction::Up;
    int distance = 0;
    /// Of the doorway fight; empty if the sword cannot hurt the enemies.
    std::optional<qint64> damage;
    bool deadly = false;
    bool visited = false;
};

/// Empty for a door that leads nowhere.
std::optional<DoorOutlook> outlookOf(const GameRules& rules, const GameState& state, Direction side);
/// The door most worth taking: survivable, to a new room, at the least damage, and outward.
std::optional<Direction> promisingDoor(const GameRules& rules, const GameState& state);

} // namespace tower
