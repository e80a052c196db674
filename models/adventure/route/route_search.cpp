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

RouteSearch::RouteSearch(const RulebookPtr& book, const RouteTerms& terms, const Player& player)
    : m_rules(compiled<EnemyRules>(book)), m_loot(compiled<RouteRules>(book)), m_terms(terms),
      m_impaler(player.impaler), m_leechSword(player.leechSword) {}

Walker RouteSearch::walkerFor(const Player& player, int cheatArmor) const {
    return {.sword = player.sword,
            .armor = player.armor,
            .goldenHearts = player.goldenHearts,
            .cheatArmor = cheatArmor,
            .ceiling = m_rules->statCap};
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
    if (distance == 0) {
        return 0;
    }
    const bool meetsElites = m_terms.fightsElites && distance >= m_rules->elitesFrom;
    const auto ordinary = damageFrom(m_rules->ordinary, walker, distance);
    const auto elites = ordinary && meetsElites ? damageFrom(m_rules->elites, walker, distance) : 0;
    return ordinary && elites ? std::optional(*ordinary + *elites) : std::nullopt;
}

bool RouteSearch::isFree(const Walker& walker, int distance) {
    return roomDamage(walker, distance) == 0;
}

qint64 RouteSearch::heartsFound(const Walker& walker, int distance) const {
    return qint64(walker.goldenHearts) * m_loot->heartsPerGoldenHeart * m_loot->chestsAt(distance) +
           m_terms.heartsPerRoom;
}

bool RouteSearch::fight(Walker& walker, int distance) {
    const std::optional<qint64> damage = roomDamage(walker, distance);
    if (!damage || *damage >= walker.ceiling) {
        return false;
    }
    const qint64 change = heartsFound(walker, distance) - *damage;
    walker.needed = std::max(walker.needed, *damage + 1 - walker.balance);
    walker.lost += *damage;
    walker.balance = std::min<qint64>(m_rules->statCap, walker.balance + change);
    walker.ceiling = std::min<qint64>(m_rules->statCap, walker.ceiling + change);
    return walker.needed <= m_rules->statCap;
}

void RouteSearch::farm(Walker& walker, int distance) {
    const bool findsHearts = m_leechSword || (walker.goldenHearts > 0 && m_loot->heartsPerGoldenHeart > 0);
    if (findsHearts && isFree(walker, distance)) {
        walker.balance = walker.ceiling = m_rules->statCap;
    }
}

Finds RouteSearch::gearAfterStop(const Walker& walker, int distance) const {
    const Finds& finds = m_loot->findsAt(distance);
    return {std::max(walker.sword, std::min(m_rules->statCap, finds.sword)),
            std::max(walker.armor, std::min(m_rules->statCap, finds.armor + walker.cheatArmor)),
            std::max(walker.goldenHearts, finds.goldenHearts)};
}

bool RouteSearch::findsMore(const Walker& walker, int distance) const {
    const Finds after = gearAfterStop(walker, distance);
    return after.sword > walker.sword || after.armor > walker.armor || after.goldenHearts > walker.goldenHearts;
}

bool RouteSearch::stay(Walker& walker, int distance) {
    for (int room = 0; room < furtherRooms(distance); ++room) {
        if (!fight(walker, distance)) {
            return false;
        }
    }
    const Finds after = gearAfterStop(walker, distance);
    walker.sword = after.sword;
    walker.armor = after.armor;
    walker.goldenHearts = after.goldenHearts;
    return true;
}

std::optional<Walker> RouteSearch::finished(Walker walker, int target) {
    if (target > 0 && !stay(walker, target)) {
        return std::nullopt;
    }
    if (isFree(walker, target)) {
        return walker;
    }
    for (int distance = target - 1; !isFree(walker, distance); --distance) {
        if (!fight(walker, distance)) {
            return std::nullopt;
        }
    }
    return walker;
}

bool RouteSearch::isNoWorse(const Walker& walker, const Walker& other, int distance) const {
    // A stop brings hearts too, and the weaker of two may have a reason to stop where the stronger has none.
    const auto helpsOnlyOther = [&](int place) {
        return place > distance && findsMore(other, place) && !findsMore(walker, place);
    };
    return walker.sword >= other.sword && walker.armor >= other.armor &&
           walker.goldenHearts >= other.goldenHearts && walker.needed <= other.needed &&
           walker.lost <= other.lost && walker.balance >= other.balance && walker.ceiling >= other.ceiling &&
           (m_terms.heartsPerRoom == 0 || std::ranges::none_of(m_loot->places, helpsOnlyOther));
}

/// Of two that are alike, the one that took its free gear sooner stays.
void RouteSearch::admit(std::vector<Walker>& walkers, Walker added, int distance) const {
    const auto isBeaten = [&](const Walker& other) { return isNoWorse(added, other, distance); };
    const auto beats = [&](const Walker& other) {
        return isNoWorse(other, added, distance) && (!isBeaten(other) || other.stops.size() >= added.stops.size());
    };
    if (std::ranges::none_of(walkers, beats)) {
        std::erase_if(walkers, isBeaten);
        walkers.push_back(std::move(added));
    }
}

void RouteSearch::addStops(std::vector<Walker>& walkers, int distance) {
    for (Walker stopping : std::vector(walkers)) {
        if (findsMore(stopping, distance) && stay(stopping, distance)) {
            farm(stopping, distance);
            stopping.stops.push_back(distance);
            admit(walkers, std::move(stopping), distance);
        }
    }
}

void RouteSearch::walk(const Walker& start, int last, const Visit& visit) {
    std::vector<Walker> walkers{start};
    for (int distance = m_terms.from; distance <= last && !walkers.empty(); ++distance) {
        for (auto walker = walkers.begin(); walker != walkers.end();) {
            if (distance == m_terms.from || fight(*walker, distance)) {
                farm(*walker, distance);
                visit(distance, *walker++);
            } else {
                walker = walkers.erase(walker);
            }
        }
        // A player who has walked past some gear can still find it where they stand.
        if (m_loot->isPlace(distance) || (distance == m_terms.from && distance > 0)) {
            addStops(walkers, distance);
        }
    }
}

} // namespace tower::adventure
