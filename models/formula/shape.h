#pragma once

#include "models/formula/formula.h"

namespace tower {

/// A Shape says how a formula depends on one variable: 3n^2 + 1 is a polynomial of degree 2, and 5 * 1.2^n is
/// geometric. It is read from the formula's structure, so it holds for every input.
struct Shape {
    enum class Kind { Polynomial, Geometric, Other };
    static constexpr int maxDegree = 12;

    Kind kind = Kind::Polynomial;
    /// The degree is an upper bound. It is 0 for a constant.
    int degree = 0;

    bool isConstant() const { return kind == Kind::Polynomial && degree == 0; }
};

/// Returns the shape in the formula's first variable, with the others held fixed.
Shape shapeOf(const Formula& formula);

/// Returns the starts of the steps in the formula and in those it calls, ascending.
std::vector<Number> breakpointsOf(const Formula& formula);

/// Returns the formulas that this one calls directly.
std::vector<const Formula*> calleesOf(const Formula& formula);

} // namespace tower
