// This search fits a shape that has no LinearForm, but gets one as soon as one of its constants is given.
//
// For example, a*b^d+c is linear in a and c for any fixed b. So the search tries a grid of values for b, and
// measures at each by how much the best a and c miss the observations. It narrows in on the local minima until
// nothing is missed, and then steps outwards to find the range of b. For 4, 7, 13, 25 and 49 at d = 0 to 4, it
// finds 3*2^d+1.
#pragma once

#include "models/fit/shape_fit.h"

namespace tower::fit {

struct SearchedFit {
    ShapeFit fit;
    Spread spread;
};

/// The search can miss a fit, and its ranges can be a little narrow. Throws InputError if no single constant makes
/// the shape linear.
SearchedFit fitBySearch(const Formula& shape, std::span<const Observation> observations);

} // namespace tower::fit
