#pragma once

#include "models/rulebook/price_curve.h"
#include "models/rulebook/rulebook.h"

#include <array>

namespace tower {

enum class Cheat { Hearts, Armor, Key, Bombs };
inline constexpr std::array allCheats{Cheat::Hearts, Cheat::Armor, Cheat::Key, Cheat::Bombs};

/// The names used in files and flags, in the enum's order.
QStringList cheatIds();
QString cheatName(Cheat cheat);

/// A value for each cheat.
template <typename Value>
struct PerCheat {
    std::array<Value, allCheats.size()> values{};

    Value& operator[](Cheat cheat) { return values.at(static_cast<size_t>(cheat)); }
    const Value& operator[](Cheat cheat) const { return values.at(static_cast<size_t>(cheat)); }
    bool operator==(const PerCheat&) const = default;
};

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

} // namespace tower
