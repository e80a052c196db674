// A Region is the feasible set of a linear program, solved in exact arithmetic. It is meant for a few dimensions
// and many constraints. For example:
//
//   region.require({1, 1}, 4);   // x + y <= 4
//   region.require({-1, 0}, 0);  // x >= 0
//   region.require({0, -1}, -1); // y >= 1
//
// region.furthest({1, 0}) then maximises x, and gives the point (3, 1).
#pragma once

#include "models/formula/number.h"

#include <span>
#include <vector>

namespace tower::fit {

using Point = std::vector<Number>;

class Region {
public:
    /// This is the source of a constraint that comes from no observation.
    static constexpr int noSource = -1;

    /// A double with a wider range: mantissa * 2^exponent. A plain double would overflow, and then misjudge a
    /// constraint.
    struct WideDouble {
        double mantissa = 0;
        int exponent = 0;
    };

    /// Adds the constraint that the dot product of the factors and the point is at most `most`. The source is the
    /// index of the observation behind it.
    void require(Point factors, const Number& most, int source = noSource);
    size_t constraintCount() const { return m_constraints.size(); }
    /// Drops the constraints after the first `count`.
    void truncate(size_t count) { m_constraints.resize(count); }

    struct Extreme {
        /// The point is empty if none meets all constraints.
        std::optional<Point> point;
        /// In that case, these are the sources of a few constraints that contradict each other.
        std::vector<int> conflict = {};
        /// The region is unbounded in the given direction, so the point is only a very distant one.
        bool isUnbounded = false;
    };
    /// Returns the point that lies furthest along the direction.
    Extreme furthest(const Point& direction) const;

private:
    struct Constraint {
        /// The terms are the factors, and then minus `most`.
        Point terms;
        int source = noSource;
        /// These approximate the terms, to judge quickly a constraint that is met or violated by far.
        std::vector<WideDouble> approximate;
    };
    class Vertex;

    const Constraint* violatedAt(const Vertex& vertex) const;

    std::vector<Constraint> m_constraints;
    /// The search starts on a box of this half-width, which stands for infinity.
    Number m_far = Number::fromDigits("1", 40);
};

} // namespace tower::fit
