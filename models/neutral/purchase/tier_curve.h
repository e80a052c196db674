#pragma once

#include "models/neutral/rules/full_caps.h"

// The cost and the rate of one tier as functions of its level, in doubles, because the searches evaluate them far
// too often for exact numbers. Both count from the level owned, in units that the caller chooses. Rates can exceed
// the range of a double, so they are kept as logarithms until they are scaled.
//
// Example, before any prestige: the Essencer's first 9 levels cost 129 and its first 10 cost 175, and its
// multiplier goes from 1 to 2 at level 10. With nothing owned, a cost unit of 175 and the base rate as the rate
// unit, level 9 has cost 0.74 and gain 9, and level 10 has cost 1 and gain 20.

namespace tower::neutral {

/// The multiplier as numbered segments. A segment is a range of levels that share one multiplier.
class Segments {
public:
    explicit Segments(const MultiplierSteps& steps);

    qint64 indexOf(qint64 level) const;
    qint64 startOf(qint64 index) const;
    double log2Of(qint64 index) const;

private:
    qint64 lastListed() const { return std::ssize(m_starts) - 1; }

    std::vector<qint64> m_starts;
    std::vector<double> m_log2s;
    qint64 m_period = 0;
    double m_log2Ratio = 0;
};

/// A level of one tier, with its cost and its gain in rate, both counted from the level owned.
struct Choice {
    qint64 level = 0;
    double cost = 0;
    double gain = 0;

    /// Returns the Lagrangian, which is the gain less the cost at a price of `lambda` for each unit of cost.
    double worth(double lambda) const { return gain - lambda * cost; }
};

/// Returns the last number from `from` to `to` that passes a test. The test must hold at `from` and, once it fails,
/// keep failing.
template <typename Test>
qint64 lastPassing(qint64 from, qint64 to, Test test) {
    if (test(to)) {
        return to;
    }
    // The answer is mostly near `from`, so growing strides narrow the range before the bisection.
    constexpr qint64 strideGrowth = 8;
    for (qint64 stride = 1; stride < to - from; stride *= strideGrowth) {
        if (!test(from + stride)) {
            to = from + stride;
            break;
        }
        from += stride;
    }
    while (to - from > 1) {
        const qint64 middle = from + (to - from) / 2;
        if (test(middle)) {
            from = middle;
        } else {
            to = middle;
        }
    }
    return from;
}

class TierCurve {
public:
    TierCurve(const Segments& segments, qint64 owned, const Number& baseRate);

    /// The curve must be geometric or a polynomial, and never fall.
    void setPrices(const PriceCurve& prices, const Number& unit);
    void setRateUnit(double log2Unit);

    const Segments& segments() const { return *m_segments; }
    qint64 owned() const { return m_owned; }
    double log2Rate(qint64 level) const;

    double cost(qint64 level) const;
    double gain(qint64 level) const;
    Choice at(qint64 level) const { return {level, cost(level), gain(level)}; }

    /// Returns the level from `low` to `high` with the highest Choice::worth().
    Choice best(const Choice& low, const Choice& high, double lambda) const;

private:
    double price(qint64 level) const;
    /// Returns the rate that one level gives within a segment.
    double slope(qint64 segment) const;
    double gainAtSlope(qint64 level, double slope) const;
    /// Replaces `best` if a level from `from` to `to` is worth more.
    void improve(qint64 from, qint64 to, double lambda, Choice& best) const;

    const Segments* m_segments;
    qint64 m_owned;
    double m_log2Base;
    double m_log2Unit = 0;
    double m_ownedSlope = 0;
    /// These are a polynomial price's forward differences at the level owned, the one of order k divided by (k +
    /// 1)!. They are empty for a geometric price.
    std::vector<double> m_terms;
    /// For a geometric price, these are the natural logarithms of the next price and of the ratio.
    double m_logFirst = 0;
    double m_logRatio = 0;
};

} // namespace tower::neutral
