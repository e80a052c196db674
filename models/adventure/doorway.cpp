#include "models/adventure/doorway.h"

#include "models/common/text.h"

#include <algorithm>

namespace tower::adventure {
namespace {

/// Returns the precomputed stat. If an explanation is wanted, it evaluates the rule again to record the working.
int statAt(const Rule& rule, int compiledValue, int distance, Why why) {
    return why ? rule.count({distance}, why) : compiledValue;
}

std::optional<qint64> damageFrom(const EnemyRules& rules, const EnemyType& type, const Player& player, int distance,
                                 Why why) {
    const auto hits = hitsToKill(rules, type, player, distance, why);
    if (!hits) {
        return std::nullopt;
    }
    const EnemyStats& enemy = type.at(distance);
    const qint64 damagePerHit =
        rules.damage.whole({statAt(type.attack, enemy.attack, distance, why), player.armor}, why);
    return rules.roomDamage.whole({statAt(type.count, enemy.count, distance, why), *hits, damagePerHit}, why);
}

} // namespace

std::optional<qint64> hitsToKill(const EnemyRules& rules, const EnemyType& type, const Player& player, int distance,
                                 Why why) {
    const EnemyStats& enemy = type.at(distance);
    const int sword = player.impaler ? rules.impaler.count({player.sword}, why) : player.sword;
    const qint64 damagePerHit = rules.damage.whole({sword, statAt(type.armor, enemy.armor, distance, why)}, why);
    if (damagePerHit == 0) {
        if (why) {
            why->push_back(
                described(EnemiesText::tr("Your sword cannot clear this room"),
                          EnemiesText::tr(
                              "It does not get through the enemies' armor. Bombs do, but are not counted here.")));
        }
        return std::nullopt;
    }
    return rules.hits.whole({statAt(type.health, enemy.health, distance, why), damagePerHit}, why);
}

std::optional<qint64> roomDamage(const EnemyRules& rules, const Player& player, int distance, Why why) {
    return damageFrom(rules, rules.ordinary, player, distance, why);
}

std::optional<qint64> eliteRoomDamage(const EnemyRules& rules, const Player& player, int distance, Why why) {
    if (distance >= rules.elitesFrom) {
        return damageFrom(rules, rules.elites, player, distance, why);
    }
    if (why) {
        why->push_back(rules.book.rule("adventure.elite.distance").cite());
    }
    return 0;
}

std::optional<qint64> roomDamageWithElites(const EnemyRules& rules, const Player& player, int distance, Why why) {
    const auto ordinary = roomDamage(rules, player, distance, why);
    if (!ordinary) {
        return std::nullopt;
    }
    const auto elites = eliteRoomDamage(rules, player, distance, why);
    if (!elites) {
        return std::nullopt;
    }
    if (why) {
        why->push_back(worked(EnemiesText::tr("Hearts lost in a room with elites"), "ordinary + elites",
                              {{"ordinary", *ordinary}, {"elites", *elites}}));
        why->back().remark = EnemiesText::tr("The elites come on top of the room's ordinary enemies.");
    }
    return *ordinary + *elites;
}

qint64 eliteDamage(const EnemyRules& rules, const Player& player, int distance, Why why) {
    const int attack = statAt(rules.elites.attack, rules.elites.at(distance).attack, distance, why);
    return rules.damage.whole({attack, player.armor}, why);
}

Trip::Trip(EnemyRulesPtr rules, const Player& player) : m_rules(std::move(rules)), m_player(player) {
    std::optional<qint64> total = 0;
    for (int distance = 0; distance <= m_rules->maxDistance; ++distance) {
        const auto damage = roomDamage(*m_rules, player, distance);
        if (distance > 0) {
            total = total && damage ? std::optional(*total + *damage) : std::nullopt;
        }
        m_roomDamage.push_back(damage);
        m_totalDamage.push_back(total);
    }
}

std::optional<qint64> Trip::damageIn(int distance, Why why) const {
    return why ? roomDamage(*m_rules, m_player, distance, why) : m_roomDamage.at(static_cast<size_t>(distance));
}

std::optional<qint64> Trip::damageUpTo(int distance, Why why) const {
    const auto total = m_totalDamage.at(static_cast<size_t>(distance));
    if (!why) {
        return total;
    }
    if (distance == 0) {
        why->push_back(m_rules->book.rule("adventure.world.empty_start").cite());
        return total;
    }
    const QString title = EnemiesText::tr("Hearts lost over the trip");
    if (!total) {
        const auto blocked = static_cast<int>(std::find(m_totalDamage.begin(), m_totalDamage.end(), std::nullopt) -
                                              m_totalDamage.begin());
        damageIn(blocked, why);
        why->push_back(described(title, EnemiesText::tr("The trip ends at distance %1.").arg(blocked)));
        return total;
    }
    const qint64 here = *damageIn(distance, why);
    why->push_back(worked(title, "earlier + room", {{"earlier", *total - here}, {"room", here}}));
    why->back().remark =
        EnemiesText::tr("One room at each distance from 1 to %1, with no hearts picked up.").arg(distance);
    return total;
}

int Trip::lastCostingUnder(qint64 hearts, const QString& title, Why why) const {
    int last = 0;
    while (last < m_rules->maxDistance && damageIn(last + 1).value_or(hearts) < hearts) {
        ++last;
    }
    if (why) {
        const int next = std::min(last + 1, m_rules->maxDistance);
        damageIn(next, why);
        const QString passed = hearts == 1
                                   ? EnemiesText::tr("No room up to distance %1 costs a heart.").arg(last)
                                   : EnemiesText::tr("Each room up to distance %1 costs fewer than your %2 hearts.")
                                         .arg(last)
                                         .arg(hearts);
        why->push_back(
            described(title, passed + u' ' +
                                 (next > last ? EnemiesText::tr("Distance %1 is the first to fail:").arg(next)
                                              : EnemiesText::tr("That is the far corner of the world."))));
    }
    return last;
}

int Trip::safeDistance(Why why) const {
    return lastCostingUnder(1, EnemiesText::tr("Safe distance"), why);
}

int Trip::survivableDistance(Why why) const {
    return lastCostingUnder(m_player.hearts, EnemiesText::tr("Survivable distance, one room"), why);
}

int Trip::endurance() const {
    int last = 0;
    while (last < m_rules->maxDistance && damageUpTo(last + 1).value_or(m_player.hearts) < m_player.hearts) {
        ++last;
    }
    return last;
}

} // namespace tower::adventure
