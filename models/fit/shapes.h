#pragma once

#include "models/fit/linear_form.h"
#include "models/formula/formula.h"

namespace tower::fit {

inline constexpr qsizetype mostFitConstants = 6;

/// A shape to try. Its cost is added to that of its constants, in the unit of costOf: 1 is as bad as one more
/// digit.
struct Candidate {
    Formula shape;
    double cost = 0;
    bool isBuiltIn = true;
    bool isUnrounded = false;
    /// The degree is 0 unless the shape is a polynomial.
    int degree = 0;
    /// This counts the constants that were estimated beforehand, and stand in the shape as numbers.
    int estimatedConstants = 0;
};

/// Returns the shapes that such games use, in the variable d, the simplest first. Each core, such as d*a+b, comes
/// plain and inside round, ceil and floor, and each of those with and without min(cap, ...).
const std::vector<Candidate>& usualShapes();
/// Returns the shapes of a running total of a price that grows by a factor, such as a*(1.15^d-1)/0.15. They are not
/// linear in that factor, so it is estimated from the observations, which are sorted, and tried at several lengths.
std::vector<Candidate> runningTotalShapes(std::span<const Observation> observations);
/// Parses a user's own shape. Its input is `variable` if it has that name, or else one with a name such as lvl or
/// x, or else the name that sorts last, unless that is a letter up to e. Throws InputError.
Formula shapeFrom(const QString& text, const QString& variable, const Scope* scope);
/// Removes the terms that are 0 and the factors that are 1 from a usual shape whose constants are put in: "d*1+0"
/// becomes "d".
QString tidied(QString text);

} // namespace tower::fit
