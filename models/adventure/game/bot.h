#pragma once

#include "models/adventure/game/game_state.h"

#include <deque>

namespace tower::adventure {

/// Strikes an adjacent enemy, or waits for one. Empty once none can come, or if the sword cannot hurt them.
std::optional<Move> holdGround(const GameState& state);

/// Holds the doorway, loots, and pushes outward while that is safe.
class Bot {
public:
    enum class Aim { Fight, DodgeElites, LeaveBlast, AwaitBlast, Retreat, OpenChest, BreakBlock, GoOn };

    /// Empty when there is nowhere left that is worth its risk. The caller must play the move before asking again.
    std::optional<Move> next(const GameRules& rules, const GameState& state);

    /// Of the last move.
    Aim aim() const { return m_aim; }
    /// The moves after it.
    const std::deque<Move>& planned() const { return m_moves; }

private:
    void plan(const GameRules& rules, const GameState& state);
    void follow(Aim aim, const std::vector<Move>& moves);

    Aim m_aim = Aim::Fight;
    std::deque<Move> m_moves;
};

struct SurvivalResult {
    int cleared = 0;
    int died = 0;
    /// Over the cleared rooms.
    qint64 damage = 0;
};

/// Plays generated rooms at a distance, each entered by a door with full hearts and fought from the doorway.
/// As on a route, either no room has elites, since the player steps back from them, or every room that can has
/// them.
SurvivalResult survive(const GameRules& usualRules, const Hero& hero, int distance, int rooms, qint64 seed,
                       bool fightsElites = false);

} // namespace tower::adventure
