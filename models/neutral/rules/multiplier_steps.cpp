#include "models/neutral/rules/multiplier_steps.h"

#include "models/formula/shape.h"

#include <algorithm>

namespace tower::neutral {

MultiplierSteps::MultiplierSteps(const Rule& rule, qint64 highestLevel)
    : m_rule(&rule), m_highest(highestLevel), m_listed{{0, rule({0})}} {
    constexpr size_t mostListed = 400;
    for (const Number& breakpoint : breakpointsOf(rule.formula)) {
        if (const auto level = breakpoint.ceil().toInteger(); level && *level <= highestLevel) {
            m_breakpoints.push_back(*level);
        }
    }
    while (!m_complete && m_listed.size() < mostListed) {
        const Step last = m_listed.back();
        const auto start = searchAfter(last.start);
        if (!start) {
            m_complete = true;
            break;
        }
        const Step next{*start, rule({*start})};
        if (!last.value.isZero() && (m_breakpoints.empty() || last.start >= m_breakpoints.back())) {
            if (Tail tail{next.start - last.start, next.value / last.value}; continuesEvenly(last, tail)) {
                m_tail = std::move(tail);
                m_complete = true;
                break;
            }
        }
        m_listed.push_back(next);
    }
}

/// Checks the tail against the rule at both ends of a sample of steps: the first few, then steps ever further
/// apart, and the last.
bool MultiplierSteps::continuesEvenly(const Step& from, const Tail& tail) const {
    const qint64 last = (m_highest - from.start) / tail.period;
    if (tail.ratio.isZero() || std::abs(tail.ratio.magnitude()) * double(last) > double(Number::maxExponent) / 2) {
        return false;
    }
    for (qint64 index = 1;; index = std::min(last, index + 1 + index / 3)) {
        const qint64 start = from.start + index * tail.period;
        const Number value = (*m_rule)({start});
        const Number expected = from.value * tail.ratio.pow(index);
        const Number tolerance = expected * Number::fromDigits("1", -30);
        if ((value - expected).abs() > tolerance ||
            (*m_rule)({std::min(start + tail.period - 1, m_highest)}) != value) {
            return false;
        }
        if (index >= last) {
            return true;
        }
    }
}

std::optional<qint64> MultiplierSteps::searchAfter(qint64 level) const {
    const Number value = (*m_rule)({level});
    qint64 same = level;
    // Strides double but stop at each breakpoint, so that a short step is not jumped over.
    for (qint64 stride = 1; same < m_highest; stride = std::min(stride * 2, m_highest)) {
        const auto breakpoint = std::upper_bound(m_breakpoints.begin(), m_breakpoints.end(), same);
        qint64 other = std::min(same + stride, breakpoint == m_breakpoints.end() ? m_highest : *breakpoint);
        if ((*m_rule)({other}) == value) {
            same = other;
            continue;
        }
        while (other - same > 1) {
            const qint64 middle = same + (other - same) / 2;
            if ((*m_rule)({middle}) == value) {
                same = middle;
            } else {
                other = middle;
            }
        }
        return other;
    }
    return std::nullopt;
}

std::optional<qint64> MultiplierSteps::nextAfter(qint64 level) const {
    for (const Step& step : m_listed) {
        if (step.start > level) {
            return step.start;
        }
    }
    if (m_tail) {
        return level + m_tail->period - (level - m_listed.back().start) % m_tail->period;
    }
    return m_complete ? std::nullopt : searchAfter(level);
}

} // namespace tower::neutral
