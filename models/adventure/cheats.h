#pragma once

#include "models/adventure/adventure_inputs.h"
#include "models/rulebook/price_curve.h"
#include "models/rulebook/rulebook.h"

namespace tower::adventure {

/// One cheat's prices and totals at every level.
class CheatPrices {
public:
    CheatPrices(const Rulebook& book, Cheat cheat);

    int limit() const { return m_limit; }
    /// What one level adds to the stat.
    int gain() const { return m_gain; }
    const Rule& limitRule() const { return *m_limitRule; }
    void requireLevel(int level) const;

    Number price(int owned, Why why = nullptr) const;
    Number cost(int owned, int wanted, Why why = nullptr) const;
    /// The highest level that the tokens buy from `owned`.
    int affordableLevel(int owned, const Number& tokens, Why why = nullptr) const;

private:
    Cheat m_cheat;
    const Rule* m_priceRule;
    const Rule* m_limitRule;
    int m_limit;
    int m_gain;
    std::vector<Number> m_prices;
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
