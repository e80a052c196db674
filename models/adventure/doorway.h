// The doorway fight is the model of combat behind every Adventure calculator. The player waits in a room's door, so
// the enemies arrive one at a time and the player strikes first. Each enemy therefore hits back once for every hit
// that it survives.
//
// For example, a room at distance 100 has 13 enemies with health 39, armor 8 and attack 39. A player with sword 39
// and armor 30 deals 39 - 8 = 31 a hit, and so needs 2 hits for each. Each enemy hits back once, for 39 - 30 = 9.
// The room costs 13 * 1 * 9 = 117 hearts.
//
// The functions that return an optional return nothing if the sword cannot get through the enemies' armor. The
// formulas themselves are rules in the rulebook. Given a `why`, a function appends its working to it.
#pragma once

#include "models/adventure/enemy_rules.h"

namespace tower::adventure {

std::optional<qint64> hitsToKill(const EnemyRules& rules, const EnemyType& type, const Player& player, int distance,
                                 Why why = nullptr);
/// Returns the hearts lost to a room's ordinary enemies.
std::optional<qint64> roomDamage(const EnemyRules& rules, const Player& player, int distance, Why why = nullptr);
/// Returns the further hearts lost to a room's elites, or 0 at a distance where there are none.
std::optional<qint64> eliteRoomDamage(const EnemyRules& rules, const Player& player, int distance,
                                      Why why = nullptr);
/// Returns the sum of roomDamage() and eliteRoomDamage().
std::optional<qint64> roomDamageWithElites(const EnemyRules& rules, const Player& player, int distance,
                                           Why why = nullptr);

/// Returns the hearts lost to one hit from an elite.
qint64 eliteDamage(const EnemyRules& rules, const Player& player, int distance, Why why = nullptr);

/// The damage of walking outward through one room at each distance from 1. It counts ordinary enemies only, and no
/// hearts picked up.
class Trip {
public:
    Trip(EnemyRulesPtr rules, const Player& player);

    const Player& player() const { return m_player; }
    std::optional<qint64> damageIn(int distance, Why why = nullptr) const;
    /// Returns the damage summed from distance 1, or nothing if a room on the way cannot be cleared.
    std::optional<qint64> damageUpTo(int distance, Why why = nullptr) const;

    /// Returns the last distance up to which no room costs a heart.
    int safeDistance(Why why = nullptr) const;
    /// Returns the last distance up to which any one room, entered with full hearts, can be survived.
    int survivableDistance(Why why = nullptr) const;
    /// Returns the last distance that the player reaches alive if their hearts never refill.
    int endurance() const;

private:
    /// Returns the last distance up to which each room costs fewer than `hearts`.
    int lastCostingUnder(qint64 hearts, const QString& title, Why why) const;

    EnemyRulesPtr m_rules;
    Player m_player;
    /// Both are indexed by distance.
    std::vector<std::optional<qint64>> m_roomDamage;
    std::vector<std::optional<qint64>> m_totalDamage;
};

} // namespace tower::adventure
