#pragma once

#include "models/neutral/purchase/level_search.h"

namespace tower::neutral {

struct Plan {
    Levels levels;
    /// Exact, as is the rate.
    Number cost;
    Number rate;
    /// Proven: no plan beats this one by more than this share of its rate (or, for a target, of its cost).
    double gap = 0;
    /// The ranges that the search examined.
    int nodes = 0;
};

/// Plans purchases at one prestige count, for any split of it. Not for sharing between threads.
class PurchasePlanner {
public:
    /// Throws InputError, naming the rule, if an override breaks what the search relies on.
    PurchasePlanner(const RulebookPtr& book, int prestige, const Progress& progress);

    const NeutralRules& rules() const { return *m_rules; }
    const TierPrices& prices() const { return m_prices; }
    const Levels& caps(int maxLevel) const;
    const Segments& segments() const { return m_segments; }

    /// The highest rate that the budget buys. What is left over buys no further level.
    Plan forBudget(const Levels& owned, Points points, const Number& budget) const;
    /// Quicker, since it leaves small tiers unbought. Its cost is not worked out, and no plan has a rate above its.
    Plan ceilingFor(const Levels& owned, Points points, const Number& budget) const;
    /// Empty if even the caps fall short of the rate.
    std::optional<Plan> forRate(const Levels& owned, Points points, const Number& rate) const;

private:
    SearchProblem problemFrom(const Levels& owned, SearchProblem::Goal goal) const;
    SearchProblem budgetProblem(const Levels& owned, const Levels& caps, const Number& budget) const;
    SearchResult searchForRate(const Levels& owned, const Levels& limits, int production, const Number& rate) const;
    void spendLeftover(Plan& plan, const Levels& caps, Number left) const;

    NeutralRulesPtr m_rules;
    TierPrices m_prices;
    Segments m_segments;
    const Progress& m_progress;
    mutable std::map<int, Levels> m_caps;
};

/// The gap as a figure to show: rounded up, so that it is still a bound.
Number shownGap(double gap);

} // namespace tower::neutral
