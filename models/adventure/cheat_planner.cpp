#include "models/adventure/cheat_planner.h"

#include "models/adventure/doorway.h"

#include <algorithm>

namespace tower {

CheatPlanner::CheatPlanner(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned,
                           const Progress& progress)
    : m_enemies(compiled<EnemyRules>(book)), m_cheats(compiled<CheatRules>(book)), m_player(player), m_owned(owned),
      m_survivable(m_enemies->byDistance.size()), m_safe(m_survivable.size()) {
    m_enemies->requireValid(player);
    for (const Cheat cheat : allCheats) {
        (*m_cheats)[cheat].requireLevel(owned[cheat]);
    }
    const auto keepCheaper = [](std::optional<CheatPurchase>& best, const CheatPurchase& purchase) {
        if (!best || purchase.cost < best->cost) {
            best = purchase;
        }
    };
    const int mostHearts = mostLevels(player.hearts, Cheat::Hearts);
    for (int armor = 0; armor <= mostLevels(player.armor, Cheat::Armor); ++armor) {
        progress.check();
        CheatPurchase purchase{0, armor, costOf(Cheat::Armor, armor), player};
        purchase.result.armor = raised(player.armor, Cheat::Armor, armor);
        bool unhurt = true;
        for (int distance = 0; distance <= m_enemies->maxDistance; ++distance) {
            const auto damage = distance == 0 ? 0 : roomDamage(*m_enemies, purchase.result, distance);
            while (damage && *damage >= purchase.result.hearts && purchase.hearts < mostHearts) {
                purchase.cost += (*m_cheats)[Cheat::Hearts].price(owned[Cheat::Hearts] + purchase.hearts);
                purchase.result.hearts = raised(player.hearts, Cheat::Hearts, ++purchase.hearts);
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

int CheatPlanner::raised(int stat, Cheat cheat, int levels) const {
    return std::min(m_enemies->statCap, stat + levels * (*m_cheats)[cheat].gain());
}

int CheatPlanner::mostLevels(int stat, Cheat cheat) const {
    const CheatPrices& prices = (*m_cheats)[cheat];
    return std::min(prices.limit() - m_owned[cheat],
                    (m_enemies->statCap - stat + prices.gain() - 1) / prices.gain());
}

Number CheatPlanner::costOf(Cheat cheat, int levels, Why why) const {
    return (*m_cheats)[cheat].cost(m_owned[cheat], m_owned[cheat] + levels, why);
}

int CheatPlanner::furthest(const std::optional<Number>& tokens) const {
    const auto beyond = std::find_if(m_survivable.begin(), m_survivable.end(), [&](const auto& purchase) {
        return !purchase || (tokens && purchase->cost > *tokens);
    });
    return static_cast<int>(beyond - m_survivable.begin()) - 1;
}

std::optional<int> CheatPlanner::swordNeeded(int distance) const {
    Player best = m_player;
    best.armor = raised(best.armor, Cheat::Armor, mostLevels(best.armor, Cheat::Armor));
    best.hearts = raised(best.hearts, Cheat::Hearts, mostLevels(best.hearts, Cheat::Hearts));
    for (; best.sword <= m_enemies->statCap; ++best.sword) {
        if (Trip(m_enemies, best).survivableDistance() >= distance) {
            return best.sword;
        }
    }
    return std::nullopt;
}

} // namespace tower
