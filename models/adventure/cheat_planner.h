#pragma once

#include "models/adventure/cheats.h"
#include "models/adventure/enemy_rules.h"
#include "models/common/progress.h"

namespace tower {

/// Levels of the Hearts and Armor cheats to buy, and the player that they make.
struct CheatPurchase {
    int hearts = 0;
    int armor = 0;
    Number cost;
    Player result;
};

/// Tries every amount of armor that can be bought, with the fewest hearts that then suffice. So its answers are the
/// cheapest under any rules.
class CheatPlanner {
public:
    CheatPlanner(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned,
                 const Progress& progress);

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

    Number costOf(Cheat cheat, int levels, Why why = nullptr) const;

private:
    int raised(int stat, Cheat cheat, int levels) const;
    int mostLevels(int stat, Cheat cheat) const;

    EnemyRulesPtr m_enemies;
    CheatRulesPtr m_cheats;
    Player m_player;
    PerCheat<int> m_owned;
    std::vector<std::optional<CheatPurchase>> m_survivable;
    std::vector<std::optional<CheatPurchase>> m_safe;
};

} // namespace tower
