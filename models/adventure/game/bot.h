// The bot plays Adventure for autoplay, for hints and for tower-calc. It uses only what a player could see. Before
// each move it takes the first of these that applies:
//   1. If it stands in a door and elites would cost hearts, it steps out and in again, which rolls them anew.
//   2. If an enemy that it can hurt is coming, it waits or strikes, unless it stands in a bomb's blast area.
//   3. It goes on with the moves that it has planned.
//   4. It makes a new plan: to avoid its bomb, to retreat, to open a chest, to bomb a gate or rock, or to leave.
//
// For example, the bot has a bomb and enters a room with three enemies and one chest behind a rock. It waits in the
// door and strikes each enemy as it arrives (Fight). It walks to the rock and places the bomb (BreakBlock), steps
// two tiles away and waits (LeaveBlast), opens the chest (OpenChest), and leaves by the best door (GoOn).
#pragma once

#include "models/adventure/game/game_state.h"

#include <deque>

namespace tower::adventure {

/// Returns the next move of a doorway fight: a strike at an adjacent enemy, or else a wait. Returns nothing if no
/// enemy that the sword can hurt is coming, or if the adjacent one cannot be hurt.
std::optional<Move> doorwayMove(const GameState& state);

class Bot {
public:
    enum class Aim { Fight, DodgeElites, LeaveBlast, AwaitBlast, Retreat, OpenChest, BreakBlock, GoOn };

    /// What the bot may do besides fighting and opening the chests that it can walk to.
    struct Allowed {
        bool toBomb = true;
        bool toGoOn = true;
    };

    Bot() = default;
    explicit Bot(Allowed allowed) : m_allowed(allowed) {}

    /// Returns nothing when nothing is left to do, or no room is worth its risk. The caller must play the move
    /// before asking again.
    std::optional<Move> next(const GameRules& rules, const GameState& state);

    /// Returns the purpose of the move that next() returned last.
    Aim aim() const { return m_aim; }
    /// Returns the moves that are planned after that one.
    const std::deque<Move>& planned() const { return m_moves; }

private:
    void plan(const GameRules& rules, const GameState& state);
    void setPlan(Aim aim, const std::vector<Move>& moves);

    Allowed m_allowed;
    Aim m_aim = Aim::Fight;
    std::deque<Move> m_moves;
};

struct SurvivalResult {
    int cleared = 0;
    int died = 0;
    /// This is the total of hearts lost in the rooms that were cleared.
    qint64 damage = 0;
};

/// Plays generated rooms at a distance, each entered by a door with full hearts and fought from the doorway. As in
/// the route planner, elites are in no room, or with `fightsElites` in every room that can have them.
SurvivalResult survive(const GameRules& usualRules, const Hero& hero, int distance, int rooms, qint64 seed,
                       bool fightsElites = false);

} // namespace tower::adventure
