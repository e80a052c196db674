#pragma once

#include "models/adventure/cheats.h"
#include "models/adventure/enemy_rules.h"
#include "models/adventure/unlocks.h"
#include "models/formula/notation.h"

namespace tower::adventure {

/// A number of levels to buy of the Hearts and Armor cheats, with their cost and the player's stats afterwards.
struct CheatPurchase {
    int hearts = 0;
    int armor = 0;
    Number cost;
    Player result;

    bool isEmpty() const { return hearts + armor == 0; }
};

/// Prices the further levels of the Hearts and Armor cheats that one player can buy.
class CheatPurchases {
public:
    /// Throws InputError for stats or levels out of range.
    CheatPurchases(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned);

    const Player& player() const { return m_player; }
    /// Returns how many more levels are useful: up to the cheat's limit, or until the stat reaches its cap.
    int mostLevels(Cheat cheat) const;
    int statAfter(Cheat cheat, int levels) const;
    /// Returns the fewest further levels that raise the stat to `stat`, ignoring the cheat's limit.
    qint64 levelsFor(Cheat cheat, qint64 stat) const;
    /// Returns what the owned levels and `levels` new ones together add to the stat.
    int bonusAfter(Cheat cheat, int levels) const { return (m_owned[cheat] + levels) * (*m_cheats)[cheat].gain(); }
    Number costOf(Cheat cheat, int levels, Why why = nullptr) const;
    /// Returns the purchase of that many levels of each cheat.
    CheatPurchase of(int hearts, int armor, Why why = nullptr) const;
    /// Adds to the purchase `least` as much of the `whole` as the tokens pay for, armor first.
    CheatPurchase affordablePart(const CheatPurchase& whole, const CheatPurchase& least,
                                 const Number& tokens) const;
    /// Returns a warning for each stat that is lower than the owned cheats alone would make it.
    QStringList contradictions() const;

private:
    int statOf(Cheat cheat) const { return cheat == Cheat::Hearts ? m_player.hearts : m_player.armor; }

    CheatRulesPtr m_cheats;
    int m_statCap;
    Player m_player;
    PerCheat<int> m_owned;
    /// The costs are cached by the number of levels bought, because a table of routes asks for each many times.
    PerCheat<std::vector<Number>> m_costs;
};

/// Returns words such as "3 heart cheats and 1 armor cheat".
QString cheatsWords(int hearts, int armor);
/// Returns words such as "1,225 tokens", for a price.
QString tokensWords(const Number& tokens, const NumberFormat& format);

/// Returns whether the unlock is a better sword, better armor or a Golden Heart that the player lacks. Armor from
/// cheats does not count.
bool isUpgradeFor(const CheatPurchases& shop, const Unlock& unlock);

} // namespace tower::adventure
