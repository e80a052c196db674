#pragma once

#include "models/neutral/rules/neutral_rules.h"

namespace tower::neutral {

/// Returns minus infinity for 0.
double log2Of(const Number& value);

/// The rate with every tier at its cap, for every split of prestige points.
class FullCaps {
public:
    explicit FullCaps(const Rulebook& book);

    const Levels& caps(int maxLevel) const { return m_caps.at(static_cast<size_t>(maxLevel)); }
    const Number& productionBonus(int production) const { return m_bonuses.at(static_cast<size_t>(production)); }
    double log2Bonus(int production) const { return m_log2Bonuses.at(static_cast<size_t>(production)); }
    Number rate(Points split) const;
    /// Returns the split with the highest rate, and among equals the one with the lowest caps.
    Points best(int points) const { return m_best.at(static_cast<size_t>(points)); }
    /// Returns the fewest points at which a split with max-level points beats putting all into Production.
    std::optional<int> swapAt() const { return m_swapAt; }

private:
    std::vector<Levels> m_caps;
    std::vector<Number> m_rates;
    std::vector<Number> m_bonuses;
    std::vector<double> m_log2Bonuses;
    std::vector<Points> m_best;
    std::optional<int> m_swapAt;
};

} // namespace tower::neutral
