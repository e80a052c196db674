#include "models/adventure/cheat_planner.h"

#include "models/adventure/doorway.h"

#include <algorithm>

namespace tower {

CheatPlanner::CheatPlanner(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned)
    : m_enemies(compiled<EnemyRules>(book)), m_purchases(book, player, owned),
      m_survivable(m_enemies->ordinary.byDistance.size()), m_safe(m_survivable.size()) {

    const auto keepCheaper = [](std::optional<CheatPurchase>& best, const CheatPurchase& purchase) {
        if (!best || purchase.cost < best->cost) {
            best = purchase;
        }
    };
    const int mostHearts = m_purchases.mostLevels(Cheat::Hearts);
    for (int armor = 0; armor <= m_purchases.mostLevels(Cheat::Armor); ++armor) {
        CheatPurchase purchase = m_purchases.of(0, armor);

        bool unhurt = true;
        for (int distance = 0; distance <= m_enemies->maxDistance; ++distance) {
            const auto damage = distance == 0 ? 0 : roomDamage(*m_enemies, purchase.result, distance);
            while (damage && *damage >= purchase.result.hearts && purchase.hearts < mostHearts) {
                purchase = m_purchases.of(purchase.hearts + 1, armor);
            }
            if (!damage || *damage >= purchase.result.hearts) {
                break;
            }
            keepCheaper(m_survivable[static_cast<size_t>(distance)], purchase);
            unhurt = unhurt && *damage == 0;
            if (unhurt) {
                keepCheaper(m_safe[static_cast<size_t>(distance)], purchase);
            }
        }
    }
}

int CheatPlanner::furthest(const std::optional<Number>& tokens) const {
    const auto beyond = std::find_if(m_survivable.begin(), m_survivable.end(), [&](const auto& purchase) {
        return !purchase || (tokens && purchase->cost > *tokens);
    });
    return static_cast<int>(beyond - m_survivable.begin()) - 1;
}

std::optional<int> CheatPlanner::swordNeeded(int distance) const {
    Player best =
        m_purchases.of(m_purchases.mostLevels(Cheat::Hearts), m_purchases.mostLevels(Cheat::Armor)).result;

    for (; best.sword <= m_enemies->statCap; ++best.sword) {
        if (Trip(m_enemies, best).survivableDistance() >= distance) {
            return best.sword;
        }
    }
    return std::nullopt;
}

} // namespace tower
