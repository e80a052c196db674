// The doorway fight: the player waits in the door, meets the enemies one at a time, and strikes first.
#pragma once

#include "models/adventure/enemy_rules.h"

namespace tower::adventure {

/// These are empty where the sword does no damage, so that it cannot clear the room.
std::optional<qint64> hitsToKill(const EnemyRules& rules, const Foes& foes, const Player& player, int distance,
                                 Why why = nullptr);
std::optional<qint64> roomDamage(const EnemyRules& rules, const Player& player, int distance, Why why = nullptr);
/// What a room's elites add to that; 0 where there are none.
std::optional<qint64> eliteRoomDamage(const EnemyRules& rules, const Player& player, int distance,
                                      Why why = nullptr);
/// Both together.
std::optional<qint64> roomDamageWithElites(const EnemyRules& rules, const Player& player, int distance,
                                           Why why = nullptr);

/// Of one hit.
qint64 eliteDamage(const EnemyRules& rules, const Player& player, int distance, Why why = nullptr);

/// One room at each distance from 1 outward. Ordinary enemies only, and no pickups.
class Trip {
public:
    Trip(EnemyRulesPtr rules, const Player& player);

    const Player& player() const { return m_player; }
    std::optional<qint64> damageIn(int distance, Why why = nullptr) const;
    /// Summed from distance 1. Empty from the first room that cannot be cleared.
    std::optional<qint64> damageUpTo(int distance, Why why = nullptr) const;

    /// The last distance up to which no room costs a heart.
    int safeDistance(Why why = nullptr) const;
    /// The last distance up to which any one room, entered with full hearts, can be survived.
    int survivableDistance(Why why = nullptr) const;
    /// The last distance reached when hearts never refill.
    int endurance() const;

private:
    int lastCostingUnder(qint64 hearts, const QString& title, Why why) const;

    EnemyRulesPtr m_rules;
    Player m_player;
    std::vector<std::optional<qint64>> m_room;
    std::vector<std::optional<qint64>> m_total;
};

} // namespace tower::adventure
