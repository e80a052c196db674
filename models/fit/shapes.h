#pragma once

#include "models/formula/formula.h"

namespace tower::fit {

inline constexpr qsizetype mostFitConstants = 6;

/// A shape to try. Its cost is in the coin of costOf: one is as bad as one more digit.
struct Candidate {
    Formula shape;
    double cost = 0;
    bool isOurs = true;
    bool isBare = false;
    /// With fewer it would fit by force.
    size_t leastObservations = 1;
    /// Of a polynomial, and otherwise 0.
    int degree = 0;
};

/// Those that such games use, in the variable d, the simplest first.
const std::vector<Candidate>& usualShapes();
/// A user's own. Its input is `variable` if it has that name, or else one with a name such as lvl or x. Throws
/// InputError.
Formula shapeFrom(const QString& text, const QString& variable, const Scope* scope);
/// A usual shape with its constants put in, without the terms that are 0 and the factors that are 1.
QString tidied(QString text);

} // namespace tower::fit
