// These are the solver's lower bounds on what is left to do. Neither may ever be too high, or a solution would be
// called proven that is not.
#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

/// Hearts come first in every comparison, and turns second.
struct Effort {
    qint64 damage = 0;
    qint64 turns = 0;

    Effort operator+(const Effort& other) const { return {damage + other.damage, turns + other.turns}; }
    auto operator<=>(const Effort&) const = default;
};

/// An enemy that survives a strike stands beside the hero, and so hits back. Only blasts can lower that cost.
class FightBound {
public:
    FightBound(const GameRules& rules, const GameState& start, bool countsOnlyReachable);

    /// Assumes that every bomb hits every enemy. The result is empty if an enemy cannot be killed even so.
    std::optional<Effort> least(const GameState& state) const;
    /// Returns the cost without any further blast, which is an estimate and no bound.
    Effort withoutBombs(const GameState& state) const;

private:
    bool counts(const GameState& state, const Enemy& enemy) const;

    std::array<HitDamage, allEnemyKinds.size()> m_hits;
    int m_blast;
    int m_mimicHealth;
    std::vector<Spot> m_mimics;
    bool m_countsOnlyReachable;
};

/// The chests take at least the shortest tour past them, with all gates and rocks taken away.
class ChestBound {
public:
    explicit ChestBound(const GameState& start);

    /// The result is empty if a chest or an enemy can no longer be reached.
    std::optional<int> leastTurns(const GameState& state);

private:
    bool reachesAll(const GameState& state, const Room& room, bool passesRocks, bool passesGates) const;
    bool canOpenEnough(const GameState& state) const;
    int tourFrom(size_t chest, unsigned others);

    /// These are the chests that the tour counts, with the steps to each from every tile.
    std::vector<Spot> m_chests;
    std::vector<Grid<qint16>> m_steps;
    /// This is indexed by a set of chests, times their number, plus the chest to start from. 0 is not yet known.
    std::vector<qint16> m_tours;
    std::vector<Spot> m_allChests;
    bool m_hasBlocks = false;
    /// There is no way around these gates and rocks, and no blast reaches two of them.
    std::vector<Spot> m_neededBlocks;
};

} // namespace tower::adventure
