// A PriceCurve answers "what do the first n levels cost together?" for a rule that gives the price of one level.
// The total is derived from that rule, so a user's override changes both. The method depends on the rule's Shape:
//
//   geometric    the sum of a geometric series
//   polynomial   Newton's forward differences
//   other        adding the prices one by one, with cached checkpoints
//
// For example, the price 10 + 5*level gives 10, 15, 20, 25. The first price is 10 and the first difference is 5, so
// n levels cost 10*n + 5*n*(n-1)/2, which is 70 for n = 4.
#pragma once

#include "models/formula/shape.h"
#include "models/rulebook/rule.h"

namespace tower {

/// One PriceCurve must not be shared between threads, because its const functions fill a cache.
class PriceCurve {
public:
    /// A price with no closed-form total is added up level by level, up to this many.
    static constexpr qint64 mostSummedLevels = 300'000;

    /// The rule's first variable is the level; `fixed` gives the others.
    explicit PriceCurve(const Rule& rule, std::vector<Number> fixed = {});

    const Rule& rule() const { return *m_rule; }
    Shape shape() const { return m_shape; }
    /// Returns the price at a level, and then each forward difference there. The price must be a polynomial.
    std::vector<Number> differencesAt(qint64 level) const;

    /// Returns the price of the next level when `owned` are owned.
    Number price(qint64 owned, Why why = nullptr) const;
    /// Returns the price of the first `levels` levels together.
    Number total(qint64 levels, Why why = nullptr) const;
    Number cost(qint64 owned, qint64 wanted, Why why = nullptr) const;
    /// Returns the highest level, up to the limit, that the budget buys from `owned`.
    qint64 affordableLevel(qint64 owned, qint64 limit, const Number& budget) const;

private:
    struct Sum {
        qint64 levels = 0;
        Number total;
    };

    Number summed(qint64 levels) const;

    const Rule* m_rule;
    std::vector<Number> m_fixed;
    Shape m_shape;
    /// The closed form gives the total of n levels. Its arguments are m_terms, and then n.
    Formula m_closedForm;
    std::vector<Number> m_terms;
    /// Entry i is the total of the first i * checkpointSpacing levels.
    mutable std::vector<Number> m_checkpoints{0};
    /// Totals are mostly asked for in rising order. Continuing from the last one then evaluates each price only
    /// once.
    mutable Sum m_lastSum;
};

} // namespace tower
