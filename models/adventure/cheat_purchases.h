#pragma once

#include "models/adventure/cheats.h"
#include "models/adventure/enemy_rules.h"
#include "models/adventure/unlocks.h"

namespace tower::adventure {

/// Levels of the Hearts and Armor cheats to buy, and the player that they make.
struct CheatPurchase {
    int hearts = 0;
    int armor = 0;
    Number cost;
    Player result;
};

/// The hearts and armor that one player can still buy.
class CheatPurchases {
public:
    /// Throws InputError for stats or levels out of range.
    CheatPurchases(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned);

    const Player& player() const { return m_player; }
    /// Within the cheat's limit, and until the stat reaches its cap.
    int mostLevels(Cheat cheat) const;
    int statAfter(Cheat cheat, int levels) const;
    /// The fewest that raise the stat this high, be they on sale or not.
    qint64 levelsFor(Cheat cheat, qint64 stat) const;
    /// What owned and new levels together add to the stat.
    int bonusAfter(Cheat cheat, int levels) const { return (m_owned[cheat] + levels) * (*m_cheats)[cheat].gain(); }
    Number costOf(Cheat cheat, int levels, Why why = nullptr) const;
    CheatPurchase of(int hearts, int armor, Why why = nullptr) const;
    /// Where a stat is lower than its cheats alone would make it.
    QStringList contradictions() const;

private:
    int statOf(Cheat cheat) const { return cheat == Cheat::Hearts ? m_player.hearts : m_player.armor; }

    CheatRulesPtr m_cheats;
    int m_statCap;
    Player m_player;
    PerCheat<int> m_owned;
    /// By levels bought. A table of routes asks for each many times.
    PerCheat<std::vector<Number>> m_costs;
};

/// Such as "Buy 3 heart cheats and 1 armor cheat."
QString purchaseWords(const CheatPurchase& purchase);

/// Whether it is better gear than the player has found.
bool isUpgradeFor(const CheatPurchases& shop, const Unlock& unlock);

} // namespace tower::adventure
