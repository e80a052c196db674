#include "models/adventure/route/route_search.h"

#include "models/adventure/doorway.h"

namespace tower::adventure {

template <typename Compute>
qint64 RouteSearch::Memory::of(qint64 first, qint64 second, qint64 third, const Compute& compute) {
    // The rules bound these whole numbers by a million.
    constexpr int bits = 21;
    constexpr quint64 scatter = 0x9E3779B97F4A7C15;
    const auto key = static_cast<quint64>((first << bits | second) << bits | third);
    // Each result has a few slots to choose from, so that those in use seldom evict each other.
    constexpr size_t choices = 4;
    const size_t home = key * scatter >> (64 - slotBits);
    size_t slot = home;
    for (size_t choice = 1; choice < choices && m_slots[slot].first != key && m_slots[slot].first != unused;
         ++choice) {
        slot = home ^ choice;
    }
    if (m_slots[slot].first != key) {
        m_slots[slot] = {key, compute()};
    }
    return m_slots[slot].second;
}

RouteSearch::RouteSearch(const RulebookPtr& book, const RouteTerms& terms, bool impaler)
    : m_rules(compiled<EnemyRules>(book)), m_terms(terms), m_impaler(impaler) {
    for (const ListRow& row : book->rule("adventure.gear_caps").rows) {
        if (row.count("sword") || row.count("armor")) {
            m_gear[row.count("distance").value()] = {row.count("sword").value_or(0),
                                                     row.count("armor").value_or(0)};
        }
    }
}

std::optional<qint64> RouteSearch::damageFrom(const EnemyType& type, const Walker& walker, int distance) {
    const EnemyStats& enemy = type.at(distance);
    const qint64 hits = m_hits.of(walker.sword, enemy.armor, enemy.health, [&] {
        return hitsToKill(*m_rules, type, {walker.sword, 0, 1, m_impaler}, distance).value_or(0);
    });
    if (hits == 0) {
        return std::nullopt;
    }
    const qint64 blow = m_blows.of(0, enemy.attack, walker.armor,
                                   [&] { return m_rules->damage.whole({enemy.attack, walker.armor}); });
    return m_rooms.of(enemy.count, hits, blow,
                      [&] { return m_rules->roomDamage.whole({enemy.count, hits, blow}); });
}

std::optional<qint64> RouteSearch::roomDamage(const Walker& walker, int distance) {
    const bool meetsElites = m_terms.fightsElites && distance >= m_rules->elitesFrom;
    const auto ordinary = damageFrom(m_rules->ordinary, walker, distance);
    const auto elites = ordinary && meetsElites ? damageFrom(m_rules->elites, walker, distance) : 0;
    return ordinary && elites ? std::optional(*ordinary + *elites) : std::nullopt;
}

bool RouteSearch::fight(Walker& walker, int distance) {
    const auto damage = roomDamage(walker, distance);
    return damage && endure(walker, *damage);
}

bool RouteSearch::endure(Walker& walker, qint64 damage) const {
    if (damage >= walker.ceiling) {
        return false;
    }
    walker.needed = std::max(walker.needed, damage + 1 - walker.balance);
    walker.lost += damage;
    walker.balance += m_terms.heartsPerRoom - damage;
    walker.ceiling = std::min<qint64>(m_rules->statCap, walker.ceiling + m_terms.heartsPerRoom - damage);
    return walker.needed <= m_rules->statCap;
}

bool RouteSearch::takeGear(Walker& walker, int distance, int cheatArmor) const {
    const auto [sword, armor] = m_gear.at(distance);
    const std::pair before(walker.sword, walker.armor);
    walker.sword = std::max(walker.sword, std::min(m_rules->statCap, sword));
    walker.armor = std::max(walker.armor, std::min(m_rules->statCap, armor + cheatArmor));
    return before != std::pair(walker.sword, walker.armor);
}

std::optional<Walker> RouteSearch::afterStop(Walker walker, int distance, int cheatArmor) {
    const auto damage = roomDamage(walker, distance);
    for (int room = 1; room < m_terms.roomsForGear; ++room) {
        if (!damage || !endure(walker, *damage)) {
            return std::nullopt;
        }
    }
    takeGear(walker, distance, cheatArmor);
    walker.stops.push_back(distance);
    return walker;
}

bool RouteSearch::isNoWorse(const Walker& walker, const Walker& other, int distance, int cheatArmor) const {
    // A stop brings hearts too, and the weaker of two may have a reason to stop where the stronger has none.
    const auto helpsOnlyOther = [&](const auto& place) {
        const int sword = std::min(m_rules->statCap, place.second.first);
        const int armor = std::min(m_rules->statCap, place.second.second + cheatArmor);
        return (other.sword < sword && sword <= walker.sword) || (other.armor < armor && armor <= walker.armor);
    };
    return walker.sword >= other.sword && walker.armor >= other.armor && walker.needed <= other.needed &&
           walker.lost <= other.lost && walker.balance >= other.balance && walker.ceiling >= other.ceiling &&
           (m_terms.heartsPerRoom == 0 || std::none_of(m_gear.upper_bound(distance), m_gear.end(), helpsOnlyOther));
}

/// Of two that are alike, the one that took its free gear sooner stays.
void RouteSearch::admit(std::vector<Walker>& walkers, Walker added, int distance, int cheatArmor) const {
    const auto isBeaten = [&](const Walker& other) { return isNoWorse(added, other, distance, cheatArmor); };
    const auto beats = [&](const Walker& other) {
        return isNoWorse(other, added, distance, cheatArmor) &&
               (!isBeaten(other) || other.stops.size() >= added.stops.size());
    };
    if (std::ranges::none_of(walkers, beats)) {
        std::erase_if(walkers, isBeaten);
        walkers.push_back(std::move(added));
    }
}

void RouteSearch::walk(const Player& start, int cheatArmor, int last, const Visit& visit) {
    std::vector<Walker> walkers{{.sword = start.sword, .armor = start.armor, .ceiling = m_rules->statCap}};
    visit(0, false, walkers.front());
    for (int distance = 1; distance <= last && !walkers.empty(); ++distance) {
        for (auto walker = walkers.begin(); walker != walkers.end();) {
            if (fight(*walker, distance)) {
                visit(distance, false, *walker++);
            } else {
                walker = walkers.erase(walker);
            }
        }
        for (const Walker& walker : hasGearAt(distance) ? walkers : std::vector<Walker>()) {
            if (Walker geared = walker; !takeGear(geared, distance, cheatArmor)) {
                visit(distance, true, walker);
            } else if (auto stopped = afterStop(walker, distance, cheatArmor)) {
                visit(distance, true, *stopped);
                admit(walkers, std::move(*stopped), distance, cheatArmor);
            }
        }
    }
}

} // namespace tower::adventure
