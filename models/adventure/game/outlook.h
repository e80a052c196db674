// What the fights ahead would cost, as far as a player could know.
#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

/// In hearts. Empty if the sword cannot hurt one of the enemies.
using FightCost = std::optional<qint64>;

inline bool isDeadly(const FightCost& cost, const Hero& hero) {
    return !cost || *cost >= hero.hearts;
}

/// Of the enemies that can reach the hero now, or of one kind of them, met one at a time.
FightCost fightCost(const GameRules& rules, const GameState& state, std::optional<EnemyKind> only = std::nullopt);
/// Of a chest here that turns out to be a mimic, which strikes first; 0 where there are none.
FightCost mimicCost(const GameRules& rules, const GameState& state);

struct DoorOutlook {
    Direction side = Direction::Up;
    int distance = 0;
    /// Of the doorway fight with its ordinary enemies.
    FightCost damage;
    bool deadly = false;
    bool visited = false;
    double eliteChance = 0;
    FightCost damageWithElites = {};
};

/// Empty for a door that leads nowhere.
std::optional<DoorOutlook> outlookOf(const GameRules& rules, const GameState& state, Direction side);
/// The door most worth taking: survivable, to a new room, at the least damage, and outward.
std::optional<Direction> promisingDoor(const GameRules& rules, const GameState& state);
/// The side whose door the hero stands in, if it leads somewhere.
std::optional<Direction> doorUnderfoot(const GameRules& rules, const GameState& state);

} // namespace tower::adventure
