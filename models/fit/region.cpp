#include "models/fit/region.h"

#include <algorithm>
#include <cmath>

namespace tower {
namespace {

/// Of a corner: where one of its conditions is let go, the way that the others leave open.
struct Edge {
    Point way;
    /// How the objective changes along it.
    Number gain;
    int source = Region::nobody;

    void scale(const Number& factor) {
        gain = gain * factor;
        std::ranges::for_each(way, [&](Number& part) { part = part * factor; });
    }
};

void subtract(Point& point, const Number& times, const Point& other) {
    for (size_t index = 0; index < point.size() && !times.isZero(); ++index) {
        point[index] -= times * other[index];
    }
}

/// By the objective and then by each coordinate, which keeps the search from going in circles.
bool costsLess(const Edge& left, const Number& leftRate, const Edge& right, const Number& rightRate) {
    auto order = left.gain * rightRate <=> right.gain * leftRate;
    for (size_t index = 0; std::is_eq(order) && index < left.way.size(); ++index) {
        order = left.way[index] * rightRate <=> right.way[index] * leftRate;
    }
    return std::is_lt(order);
}

} // namespace

Number dot(const Point& left, const Point& right) {
    Number sum = 0;
    for (size_t index = 0; index < left.size(); ++index) {
        sum += left[index] * right[index];
    }
    return sum;
}

void Region::require(Point factors, const Number& most, int source) {
    std::vector<double> rough;
    std::ranges::transform(factors, std::back_inserter(rough), &Number::toDouble);
    rough.push_back(most.toDouble());
    constexpr double room = 30;
    if (!most.isZero() && most.magnitude() + room > m_far.magnitude()) {
        m_far = Number::fromDigits("1", std::llround(most.magnitude() + 2 * room));
    }
    m_conditions.push_back({std::move(factors), most, source, std::move(rough)});
}

const Region::Condition* Region::brokenAt(const Point& point) const {
    constexpr double noise = 1e-12;
    std::vector<double> rough;
    std::ranges::transform(point, std::back_inserter(rough), &Number::toDouble);
    const Condition* worst = nullptr;
    double worstExcess = 0;
    std::vector<const Condition*> close;
    for (const Condition& condition : m_conditions) {
        double excess = -condition.rough.back();
        double size = std::abs(excess);
        for (size_t index = 0; index < m_dimensions; ++index) {
            excess += condition.rough[index] * rough[index];
            size += std::abs(condition.rough[index] * rough[index]);
        }
        if (!std::isnormal(size) || std::abs(excess) <= noise * size) {
            close.push_back(&condition);
        } else if (excess > worstExcess) {
            worst = &condition;
            worstExcess = excess;
        }
    }
    const auto exact = worst ? close.end() : std::ranges::find_if(close, [&](const Condition* each) {
        return dot(each->factors, point) > each->most;
    });
    return exact == close.end() ? worst : *exact;
}

// The dual simplex method: from a corner far beyond the region, step back until no condition is broken.
Region::Extreme Region::furthest(const Point& direction) const {
    Point corner(m_dimensions);
    std::vector<Edge> edges(m_dimensions, {Point(m_dimensions), 0});
    for (size_t index = 0; index < m_dimensions; ++index) {
        const int sign = direction[index].sign() < 0 ? -1 : 1;
        corner[index] = m_far * sign;
        edges[index].way[index] = sign;
        edges[index].gain = direction[index].abs();
    }
    std::vector<bool> isFar(m_dimensions, true);
    while (const Condition* broken = brokenAt(corner)) {
        Point rates;
        std::optional<size_t> best;
        for (size_t index = 0; index < m_dimensions; ++index) {
            rates.push_back(dot(broken->factors, edges[index].way));
            if (rates[index].sign() > 0 &&
                (!best || costsLess(edges[index], rates[index], edges[*best], rates[*best]))) {
                best = index;
            }
        }
        if (!best) {
            Extreme none{std::nullopt, {broken->source}};
            std::ranges::transform(edges, std::back_inserter(none.conflict), &Edge::source);
            std::erase(none.conflict, nobody);
            return none;
        }
        Edge& taken = edges[*best];
        taken.scale(1 / rates[*best]);
        taken.source = broken->source;
        isFar[*best] = false;
        subtract(corner, dot(broken->factors, corner) - broken->most, taken.way);
        for (size_t index = 0; index < m_dimensions; ++index) {
            if (index != *best) {
                subtract(edges[index].way, rates[index], taken.way);
                edges[index].gain -= rates[index] * taken.gain;
            }
        }
    }
    Extreme found{corner};
    for (size_t index = 0; index < m_dimensions; ++index) {
        found.isEndless |= isFar[index] && !edges[index].gain.isZero();
    }
    return found;
}

} // namespace tower
