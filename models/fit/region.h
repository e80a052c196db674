#pragma once

#include "models/formula/number.h"

#include <span>
#include <vector>

namespace tower::fit {

using Point = std::vector<Number>;

/// The points that meet some linear conditions, in exact arithmetic. It is meant for a few dimensions.
class Region {
public:
    /// For a condition that no observation is behind.
    static constexpr int nobody = -1;

    /// mantissa * 2^exponent. A double alone would overflow, and then misjudge a condition.
    struct Rough {
        double mantissa = 0;
        int exponent = 0;
    };

    /// The dot product of the factors and the point must be at most `most`.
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
        /// The factors, and then minus `most`.
        Point terms;
        int source = nobody;
        /// The terms again, to judge quickly a condition that is met or broken by far.
        std::vector<Rough> rough;
    };
    class Corner;

    const Condition* brokenAt(const Corner& corner) const;

    std::vector<Condition> m_conditions;
    /// Stands for infinity.
    Number m_far = Number::fromDigits("1", 40);
};

} // namespace tower::fit
