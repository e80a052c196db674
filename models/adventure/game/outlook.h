// These functions predict what the fights ahead would cost, using only what a player could know.
#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

/// The hearts that a fight costs. It is empty if the sword cannot hurt one of the enemies.
using FightCost = std::optional<qint64>;

inline bool isDeadly(const FightCost& cost, const Hero& hero) {
    return !cost || *cost >= hero.hearts;
}

/// Returns the cost of fighting, one at a time, the enemies that can reach the hero now, or `only` one kind of
/// them.
FightCost fightCost(const GameRules& rules, const GameState& state, std::optional<EnemyKind> only = std::nullopt);
/// Returns the cost of a chest here that turns out to be a mimic, which strikes first. It is 0 where there are
/// none.
FightCost mimicCost(const GameRules& rules, const GameState& state);

struct EnemyStep {
    Spot from;
    Spot to;
};

/// Returns the steps that enemies take if the hero waits. One that attacks, dies or is blocked takes none.
std::vector<EnemyStep> stepsIfHeroWaits(const GameRules& rules, const GameState& state);

/// What a player can tell about the room behind a door.
struct DoorOutlook {
    Direction side = Direction::Up;
    int distance = 0;
    /// This is the cost of the doorway fight with the room's ordinary enemies.
    FightCost damage;
    bool deadly = false;
    bool visited = false;
    double eliteChance = 0;
    FightCost damageWithElites = {};
};

/// Returns nothing for a door that leads nowhere.
std::optional<DoorOutlook> outlookOf(const GameRules& rules, const GameState& state, Direction side);
/// Returns the best door. It prefers, in this order: a survivable room, less damage, an unvisited room, a greater
/// distance, and a shorter walk.
std::optional<Direction> promisingDoor(const GameRules& rules, const GameState& state);
/// Returns the side whose door the hero stands in, if that door leads somewhere.
std::optional<Direction> doorUnderfoot(const GameRules& rules, const GameState& state);

} // namespace tower::adventure
