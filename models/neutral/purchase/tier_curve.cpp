#include "models/neutral/purchase/tier_curve.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tower::neutral {

Segments::Segments(const MultiplierSteps& steps) {
    for (const MultiplierSteps::Step& step : steps.listed()) {
        m_starts.push_back(step.start);
        m_log2s.push_back(neutral::log2Of(step.value));
    }
    if (steps.tail()) {
        m_period = steps.tail()->period;
        // The logarithm is taken in exact numbers, since a million steps multiply its error.
        m_log2Ratio = steps.tail()->ratio.log(2).toDouble();
    }
}

qint64 Segments::indexOf(qint64 level) const {
    if (level >= m_starts.back()) {
        return lastListed() + (m_period == 0 ? 0 : (level - m_starts.back()) / m_period);
    }
    return std::upper_bound(m_starts.begin(), m_starts.end(), level) - m_starts.begin() - 1;
}

qint64 Segments::startOf(qint64 index) const {
    return index < lastListed() ? m_starts[static_cast<size_t>(index)]
                                : m_starts.back() + (index - lastListed()) * m_period;
}

double Segments::log2Of(qint64 index) const {
    return index < lastListed() ? m_log2s[static_cast<size_t>(index)]
                                : m_log2s.back() + static_cast<double>(index - lastListed()) * m_log2Ratio;
}

TierCurve::TierCurve(const Segments& segments, qint64 owned, const Number& baseRate)
    : m_segments(&segments), m_owned(owned), m_log2Base(log2Of(baseRate)) {}

void TierCurve::setPrices(const PriceCurve& prices, const Number& unit) {
    if (prices.shape().kind == Shape::Kind::Geometric) {
        m_logFirst = log2Of(prices.price(m_owned) / unit) * std::numbers::ln2;
        m_logRatio = std::log1p((prices.price(1) / prices.price(0) - 1).toDouble());
        return;
    }
    // This limit is far beyond any budget, yet small enough that products stay finite.
    constexpr double unaffordable = 1e100;
    double factorial = 1;
    for (const Number& difference : prices.differencesAt(m_owned)) {
        factorial *= static_cast<double>(m_terms.size() + 1);
        m_terms.push_back(std::min((difference / unit).toDouble(), unaffordable) / factorial);
    }
}

void TierCurve::setRateUnit(double log2Unit) {
    m_log2Unit = log2Unit;
    m_ownedSlope = slope(m_segments->indexOf(m_owned));
}

double TierCurve::log2Rate(qint64 level) const {
    return m_log2Base + std::log2(static_cast<double>(level)) + m_segments->log2Of(m_segments->indexOf(level));
}

double TierCurve::cost(qint64 level) const {
    const auto bought = static_cast<double>(level - m_owned);
    if (m_terms.empty()) {
        const double exponent = bought * m_logRatio;
        if (level == m_owned) {
            return 0;
        }
        // This is the sum of a geometric series, in a form that stays accurate for a ratio near 1.
        return std::exp(m_logFirst + exponent) * -std::expm1(-exponent) / std::expm1(m_logRatio);
    }
    // This sums Newton's forward-difference series by Horner's rule.
    double sum = 0;
    for (size_t order = m_terms.size(); order-- > 0;) {
        sum = (sum + m_terms[order]) * (bought - static_cast<double>(order));
    }
    return sum;
}

double TierCurve::price(qint64 level) const {
    const auto bought = static_cast<double>(level - m_owned);
    if (m_terms.empty()) {
        return std::exp(m_logFirst + bought * m_logRatio);
    }
    double sum = 0;
    for (size_t order = m_terms.size(); order-- > 0;) {
        sum = sum * (bought - static_cast<double>(order)) + m_terms[order] * static_cast<double>(order + 1);
    }
    return sum;
}

double TierCurve::slope(qint64 segment) const {
    // The limit keeps products finite. A scaled gain that matters is near 1.
    constexpr double highestLog2Slope = 300;
    return std::exp2(std::min(m_log2Base + m_segments->log2Of(segment) - m_log2Unit, highestLog2Slope));
}

/// The gain is summed in two parts, the new levels and the higher multiplier on those owned, so that a small gain
/// is not lost in the rounding of a large rate.
double TierCurve::gainAtSlope(qint64 level, double slope) const {
    return slope * static_cast<double>(level - m_owned) + (slope - m_ownedSlope) * static_cast<double>(m_owned);
}

double TierCurve::gain(qint64 level) const {
    return gainAtSlope(level, slope(m_segments->indexOf(level)));
}

void TierCurve::improve(qint64 from, qint64 to, double lambda, Choice& best) const {
    const qint64 first = m_segments->indexOf(from);
    const qint64 last = m_segments->indexOf(to);
    const double steepest = slope(last);
    if (gainAtSlope(to, steepest) - lambda * cost(from) <= best.worth(lambda)) {
        return;
    }
    // At one multiplier, levels are worth buying until their price passes what they add. Taking the range's highest
    // multiplier gives the answer if the range is one segment, and an upper bound if it is several.
    const auto pays = [&](qint64 level) { return lambda * price(level - 1) < steepest; };
    const qint64 level = from < to && pays(from + 1) ? lastPassing(from + 1, to, pays) : from;
    const Choice bound{level, cost(level), gainAtSlope(level, steepest)};
    if (bound.worth(lambda) <= best.worth(lambda)) {
        return;
    }
    if (first == last || level >= m_segments->startOf(last)) {
        best = bound;
        return;
    }
    const qint64 split = m_segments->startOf((first + last + 1) / 2);
    improve(split, to, lambda, best);
    improve(from, split - 1, lambda, best);
}

Choice TierCurve::best(const Choice& low, const Choice& high, double lambda) const {
    Choice best = high.worth(lambda) > low.worth(lambda) ? high : low;
    if (high.level - low.level > 1) {
        improve(low.level + 1, high.level - 1, lambda, best);
    }
    return best;
}

} // namespace tower::neutral
