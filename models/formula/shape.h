#pragma once

#include "models/formula/formula.h"

namespace tower {

/// How a formula depends on one variable. It is read from the formula's structure, so it holds for every input.
struct Shape {
    enum class Kind { Polynomial, Geometric, Other };
    static constexpr int maxDegree = 12;

    Kind kind = Kind::Polynomial;
    /// An upper bound; 0 for a constant.
    int degree = 0;

    bool isConstant() const { return kind == Kind::Polynomial && degree == 0; }
};

/// The shape in the formula's first variable, the others held fixed.
Shape shapeOf(const Formula& formula);

/// The starts of the steps in the formula and in those it calls, ascending.
std::vector<Number> breakpointsOf(const Formula& formula);

/// The formulas that this one calls directly.
std::vector<const Formula*> calleesOf(const Formula& formula);

} // namespace tower
