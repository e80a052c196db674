#pragma once

#include "models/formula/number_reader.h"

namespace tower::markup {

/// A figure as someone saw it, which is only as precise as its last digit.
struct ShownFigure {
    Number value;
    /// The worth of that last digit.
    Number unit;

    bool operator==(const ShownFigure&) const = default;
    bool agreesWith(const Number& exact) const { return (exact - value).abs() * 2 <= unit; }
};

ShownFigure readShownFigure(const QString& text, DecimalMark mark = DecimalMark::Point);

} // namespace tower::markup
