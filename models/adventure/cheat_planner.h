#pragma once

#include "models/adventure/cheat_purchases.h"

namespace tower {

/// Plans for single rooms, each entered with full hearts and with no gear found. It tries every amount of armor
/// that can be bought, with the fewest hearts that then suffice.
class CheatPlanner {
public:
    CheatPlanner(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned);

    /// The cheapest purchase with which each room up to the distance can be survived, if any is enough.
    const std::optional<CheatPurchase>& survivable(int distance) const {
        return m_survivable.at(static_cast<size_t>(distance));
    }
    /// The cheapest with which none of them costs a heart.
    const std::optional<CheatPurchase>& safe(int distance) const {
        return m_safe.at(static_cast<size_t>(distance));
    }

    /// The furthest survivable distance for these tokens, or for any number of them.
    int furthest(const std::optional<Number>& tokens = std::nullopt) const;
    /// The least sword with which some purchase makes the distance survivable.
    std::optional<int> swordNeeded(int distance) const;

    const CheatPurchases& purchases() const { return m_purchases; }

private:
    EnemyRulesPtr m_enemies;
    CheatPurchases m_purchases;

    std::vector<std::optional<CheatPurchase>> m_survivable;
    std::vector<std::optional<CheatPurchase>> m_safe;
};

} // namespace tower
