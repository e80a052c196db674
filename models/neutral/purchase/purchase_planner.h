#pragma once

#include "models/neutral/purchase/level_search.h"

namespace tower::neutral {

/// The levels to have after one purchase, and what they cost and give.
struct Purchase {
    Levels levels;
    /// The cost and the rate are exact.
    Number cost;
    Number rate;
    /// The search proves that no plan beats this one by more than this share of its rate (or, for a target rate, of
    /// its cost).
    double gap = 0;
    /// This counts the ranges of levels that the search examined.
    int nodes = 0;
};

/// Plans purchases at one prestige count, for any split of its points. It scales the problem to doubles for
/// searchLevels(), and works out the result in exact numbers. It caches, so threads must not share one.
class PurchasePlanner {
public:
    /// Throws InputError, naming the rule, if an override breaks what the search relies on.
    PurchasePlanner(const RulebookPtr& book, int prestige, const Progress& progress);

    const NeutralRules& rules() const { return *m_rules; }
    const TierPrices& prices() const { return m_prices; }
    const Levels& caps(int maxLevel) const;
    const Segments& segments() const { return m_segments; }

    /// Returns the plan with the highest rate that the budget buys. What is left over buys no further level.
    Purchase forBudget(const Levels& owned, Points points, const Number& budget) const;
    /// Returns a plan whose rate is an upper bound on that of every plan within the budget. It is quicker than
    /// forBudget(), since it leaves small tiers unbought and does not work out the cost.
    Purchase ceilingFor(const Levels& owned, Points points, const Number& budget) const;
    /// Returns the cheapest plan that reaches the rate, or nothing if even the caps fall short.
    std::optional<Purchase> forRate(const Levels& owned, Points points, const Number& rate) const;

private:
    SearchProblem problemFrom(const Levels& owned, SearchProblem::Goal goal) const;
    SearchProblem budgetProblem(const Levels& owned, const Levels& caps, const Number& budget) const;
    SearchResult searchForRate(const Levels& owned, const Levels& limits, int production, const Number& rate) const;
    void spendLeftover(Purchase& plan, const Levels& caps, Number left) const;

    NeutralRulesPtr m_rules;
    TierPrices m_prices;
    Segments m_segments;
    const Progress& m_progress;
    mutable std::map<int, Levels> m_caps;
};

/// Rounds the gap to two digits for showing. It rounds up, so that the figure is still a bound.
Number shownGap(double gap);

} // namespace tower::neutral
