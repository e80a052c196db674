#pragma once

#include "models/fit/shape_fit.h"

namespace tower::fit {

struct SearchedFit {
    ShapeFit fit;
    Spread spread;
};

/// For a shape such as a*b^d+c, which is linear once one constant is given: that one is searched for. So it can
/// miss a fit, and its ranges can be a little narrow. Throws InputError if the shape has no such constant.
SearchedFit fitBySearch(const Formula& shape, std::span<const Observation> observations);

} // namespace tower::fit
