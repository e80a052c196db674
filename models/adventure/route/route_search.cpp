#include "models/adventure/route/route_search.h"

#include "models/adventure/doorway.h"

namespace tower {
namespace {

template <typename Compute>
qint64 remembered(std::unordered_map<quint64, qint64>& memory, std::initializer_list<qint64> arguments,
                  const Compute& compute) {
    // The rules bound these whole numbers by a million.
    constexpr int bits = 21;
    quint64 key = 0;
    for (const qint64 argument : arguments) {
        key = key << bits | static_cast<quint64>(argument);
    }
    const auto known = memory.find(key);
    return known != memory.end() ? known->second : memory.emplace(key, compute()).first->second;
}

bool isNoWorse(const Walker& walker, const Walker& other) {
    return walker.sword == other.sword && walker.armor == other.armor && walker.needed <= other.needed &&
           walker.lost <= other.lost && walker.balance >= other.balance && walker.ceiling >= other.ceiling;
}

/// Of two that are alike, the one that took its free gear sooner stays.
void admit(std::vector<Walker>& walkers, Walker added) {
    const auto beats = [&](const Walker& other) {
        return isNoWorse(other, added) && (!isNoWorse(added, other) || other.stops.size() >= added.stops.size());
    };
    if (std::ranges::none_of(walkers, beats)) {
        std::erase_if(walkers, [&](const Walker& other) { return isNoWorse(added, other); });
        walkers.push_back(std::move(added));
    }
}

} // namespace

RouteSearch::RouteSearch(const RulebookPtr& book, const RouteTerms& terms, bool impaler)
    : m_rules(compiled<EnemyRules>(book)), m_terms(terms), m_impaler(impaler) {
    for (const ListRow& row : book->rule("adventure.gear_caps").rows) {
        if (row.count("sword") || row.count("armor")) {
            m_gear[row.count("distance").value()] = {row.count("sword").value_or(0),
                                                     row.count("armor").value_or(0)};
        }
    }
}

std::optional<qint64> RouteSearch::damageFrom(const Foes& foes, const Walker& walker, int distance) {
    const EnemyStats& enemy = foes.at(distance);
    const qint64 hits = remembered(m_hits, {walker.sword, enemy.armor, enemy.health}, [&] {
        return hitsToKill(*m_rules, foes, {walker.sword, 0, 1, m_impaler}, distance).value_or(0);
    });
    if (hits == 0) {
        return std::nullopt;
    }
    const qint64 blow = remembered(m_blows, {enemy.attack, walker.armor},
                                   [&] { return m_rules->damage.whole({enemy.attack, walker.armor}); });
    return remembered(m_rooms, {enemy.count, hits, blow},
                      [&] { return m_rules->roomDamage.whole({enemy.count, hits, blow}); });
}

bool RouteSearch::fight(Walker& walker, int distance) {
    const bool meetsElites = m_terms.fightsElites && distance >= m_rules->elitesFrom;
    const auto ordinary = damageFrom(m_rules->ordinary, walker, distance);
    const auto elites = ordinary && meetsElites ? damageFrom(m_rules->elites, walker, distance) : 0;
    if (!ordinary || !elites || *ordinary + *elites >= walker.ceiling) {
        return false;
    }
    const qint64 damage = *ordinary + *elites;
    walker.needed = std::max(walker.needed, damage + 1 - walker.balance);
    walker.lost += damage;
    walker.balance += m_terms.heartsARoom - damage;
    walker.ceiling = std::min<qint64>(m_rules->statCap, walker.ceiling + m_terms.heartsARoom - damage);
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
    for (int room = 1; room < m_terms.roomsForGear; ++room) {
        if (!fight(walker, distance)) {
            return std::nullopt;
        }
    }
    takeGear(walker, distance, cheatArmor);
    walker.stops.push_back(distance);
    return walker;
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
                admit(walkers, std::move(*stopped));
            }
        }
    }
}

} // namespace tower
