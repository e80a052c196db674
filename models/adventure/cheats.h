#pragma once

#include "models/adventure/adventure_inputs.h"
#include "models/rulebook/price_curve.h"
#include "models/rulebook/rulebook.h"

namespace tower::adventure {

/// One cheat's price at every level, computed once from the rulebook. A cheat is a permanent bonus to a starting
/// stat, which the game sells for Arcade tokens.
class CheatPrices {
public:
    CheatPrices(const Rulebook& book, Cheat cheat);

    int limit() const { return m_limit; }
    /// Returns what one level adds to the stat.
    int gain() const { return m_gain; }
    const Rule& limitRule() const { return *m_limitRule; }
    /// Throws InputError unless the level is from 0 to the limit.
    void requireLevel(int level) const;

    /// Returns the price of the next level after `owned`.
    Number price(int owned, Why why = nullptr) const;
    /// Returns the total price of going from level `owned` to level `wanted`.
    Number cost(int owned, int wanted, Why why = nullptr) const;
    /// Returns the highest level that the tokens can buy, starting from `owned`.
    int affordableLevel(int owned, const Number& tokens, Why why = nullptr) const;

private:
    Cheat m_cheat;
    const Rule* m_priceRule;
    const Rule* m_limitRule;
    int m_limit;
    int m_gain;
    std::vector<Number> m_prices;
    /// Entry n is the cost of the first n levels.
    std::vector<Number> m_totals;
};

struct CheatRules {
    explicit CheatRules(const Rulebook& book);
    const CheatPrices& operator[](Cheat cheat) const { return prices.at(static_cast<size_t>(cheat)); }

    std::vector<CheatPrices> prices;
    const Rule& lootTable;
};

using CheatRulesPtr = std::shared_ptr<const CheatRules>;

} // namespace tower::adventure
