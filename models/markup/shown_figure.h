#pragma once

#include "models/formula/number_reader.h"

namespace tower::markup {

/// A figure as someone saw it, which is only as precise as its last digit.
struct ShownFigure {
    Number value;
    /// The unit is the place value of that last digit: 100,000 for 6.5M, which so agrees with 6.45M to 6.55M.
    Number unit;

    bool operator==(const ShownFigure&) const = default;
    bool agreesWith(const Number& exact) const { return (exact - value).abs() * 2 <= unit; }
};

ShownFigure readShownFigure(const QString& text, DecimalMark mark = DecimalMark::Point);

} // namespace tower::markup
