#pragma once

#include "models/formula/number.h"

#include <span>
#include <vector>

namespace tower {

using Point = std::vector<Number>;

Number dot(const Point& left, const Point& right);

/// The points that meet some linear conditions, in exact arithmetic. It is meant for a few dimensions.
class Region {
public:
    /// For a condition that no observation is behind.
    static constexpr int nobody = -1;

    explicit Region(size_t dimensions = 0) : m_dimensions(dimensions) {}

    /// dot(factors, point) must be at most `most`.
    void require(Point factors, const Number& most, int source = nobody);
    size_t conditions() const { return m_conditions.size(); }
    /// Forgets those after the first `count`.
    void keep(size_t count) { m_conditions.resize(count); }

    struct Extreme {
        /// Empty if no point meets all conditions.
        std::optional<Point> point;
        /// Then the sources of a few conditions that contradict each other.
        std::vector<int> conflict = {};
        /// The region goes on without end in that direction.
        bool isEndless = false;
    };
    /// The point that lies furthest along the direction.
    Extreme furthest(const Point& direction) const;

private:
    struct Condition {
        Point factors;
        Number most;
        int source = nobody;
        /// The factors, then `most`. They only pass over conditions that are met by far.
        std::vector<double> rough;
    };

    const Condition* brokenAt(const Point& point) const;

    size_t m_dimensions;
    std::vector<Condition> m_conditions;
    /// Stands for infinity.
    Number m_far = Number::fromDigits("1", 40);
};

} // namespace tower
