// One tier in doubles, for the search. Rates pass what a double holds, so they are kept as logarithms until scaled.
#pragma once

#include "models/neutral/rules/neutral_rules.h"

namespace tower::neutral {

/// The multiplier as numbered segments of levels, each with one value.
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

    /// The Lagrangian: gain less cost, at `lambda` gain for each unit of cost.
    double worth(double lambda) const { return gain - lambda * cost; }
};

/// The last of `from` to `to` that passes a test which holds at `from` and, once it fails, keeps failing.
template <typename Test>
qint64 lastPassing(qint64 from, qint64 to, Test test) {
    if (test(to)) {
        return to;
    }
    // The answer is mostly near `from`.
    for (qint64 stride = 1; stride < to - from; stride *= 8) {
        if (!test(from + stride)) {
            to = from + stride;
            break;
        }
        from += stride;
    }
    while (to - from > 1) {
        const qint64 middle = from + (to - from) / 2;
        (test(middle) ? from : to) = middle;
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

    /// The level from `low` to `high` that is worth most.
    Choice best(const Choice& low, const Choice& high, double lambda) const;

private:
    double price(qint64 level) const;
    double slope(qint64 segment) const;
    double gainAtSlope(qint64 level, double slope) const;
    void improve(qint64 from, qint64 to, double lambda, Choice& best) const;

    const Segments* m_segments;
    qint64 m_owned;
    double m_log2Base;
    double m_log2Unit = 0;
    double m_ownedSlope = 0;
    /// A polynomial's forward differences at the level owned, each over the factorial of its order plus one.
    std::vector<double> m_terms;
    /// For a geometric price: natural logarithms of the next price and of the ratio.
    double m_logFirst = 0;
    double m_logRatio = 0;
};

double log2Of(const Number& value);

} // namespace tower::neutral
