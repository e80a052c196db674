// The solver finds the moves through one room that lose the fewest hearts, and of those the fewest turns. It plays
// the game's own turns, so it knows no rule of its own but for two lower bounds.
//
// It is an anytime best-first search, which starts from the bot's solution. The position that looks best is the one
// with the least damage so far plus what the remaining enemies would cost in a doorway. That finds a first solution
// quickly, and follows a blast as soon as it lowers this figure. The search then goes on, and drops each position
// whose lower bound cannot beat the best solution. If none is left, that solution is proven.
//
// For example, three enemies take three strikes each and hit for 1, so the doorway costs 6 hearts. The first
// solution does just that. Later a bomb goes off under the second enemy and wounds the other two. That position
// looks like 2 hearts, so it is played out next, and then bounds the rest.
#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

enum class SolverGoal {
    /// Every enemy is dead and every chest is open.
    WholeRoom,
    /// No enemy that can reach the hero is left.
    Fight
};

struct Solution {
    /// The other figures mean nothing unless the room is solved.
    bool isSolved = false;
    int damage = 0;
    std::vector<Move> moves = {};
    /// The search was complete: there is no better solution or, if the room is not solved, none at all.
    bool isProven = false;
    int positions = 0;

    int turns() const { return static_cast<int>(moves.size()); }
};

/// This bound on the positions that are tried keeps a search to a few seconds.
inline constexpr int usualPositionLimit = 500'000;

/// The hero stays in the room, and nothing drops. The result depends only on the arguments, not on the machine. The
/// search checks the thread's current Progress.
Solution solve(const GameRules& rules, const GameState& start, SolverGoal goal = SolverGoal::WholeRoom,
               int mostPositions = usualPositionLimit);

/// Says what the solution costs and whether it is proven, or why there is none.
QString solutionText(const Solution& solution);

} // namespace tower::adventure
