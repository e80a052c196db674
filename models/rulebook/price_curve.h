#pragma once

#include "models/formula/shape.h"
#include "models/rulebook/rule.h"

namespace tower {

/// Prices by level, and their running totals, derived from the price rule itself so that an override reaches both.
/// Not for sharing between threads: sums with no closed form are cached.
class PriceCurve {
public:
    /// A price with no closed-form total is added up level by level, up to this many.
    static constexpr qint64 mostSummedLevels = 300'000;

    /// The rule's first variable is the level; `fixed` gives the others.
    explicit PriceCurve(const Rule& rule, std::vector<Number> fixed = {});

    const Rule& rule() const { return *m_rule; }
    Shape shape() const { return m_shape; }
    /// For a polynomial price: the price at a level, then each forward difference there.
    std::vector<Number> differencesAt(qint64 level) const;

    /// The price of the next level when `owned` are owned.
    Number price(qint64 owned, Why why = nullptr) const;
    /// The price of the first `levels` levels together.
    Number total(qint64 levels, Why why = nullptr) const;
    Number cost(qint64 owned, qint64 wanted, Why why = nullptr) const;
    /// The highest level, up to the limit, that the budget buys from `owned`.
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
    /// Its variables are m_terms, then n.
    Formula m_closedForm;
    std::vector<Number> m_terms;
    mutable std::vector<Number> m_checkpoints{0};
    /// Totals are mostly asked for in rising order, and then each price is evaluated once.
    mutable Sum m_lastSum;
};

} // namespace tower
