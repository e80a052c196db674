#pragma once

#include "models/formula/number_reader.h"

#include <map>

namespace tower {

/// A figure as someone saw it, which is only as precise as its last digit.
struct ShownFigure {
    Number value;
    /// The worth of that last digit.
    Number unit;

    bool agreesWith(const Number& exact) const { return (exact - value).abs() * 2 <= unit; }
};

ShownFigure readShownFigure(const QString& text, DecimalMark mark = DecimalMark::Point);

/// Pairs of input and figure: two columns pasted from a spreadsheet, or "5=3, 25=10". An error names the pair.
std::map<Number, ShownFigure> readObservations(const QString& text, DecimalMark mark);

} // namespace tower
