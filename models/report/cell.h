#pragma once

#include "models/formula/notation.h"

#include <variant>

namespace tower {

/// A value that does not exist, with the words shown in its place.
struct Missing {
    QString shown = "—";
};

/// Text for people. Programs get the id instead, where there is one, since it is the same in every language.
struct Label {
    QString text;
    QString id = {};
    /// The window shows this colour before the text. It is written as 0xRRGGBB.
    std::optional<quint32> swatch = {};
};

/// Counts are integers; costs, rates and chances are Numbers.
using Cell = std::variant<Missing, qint64, Number, Label, bool>;

/// A Unit says how a cell is shown. A Price is rounded up, and a Share is a percentage. A Wait is like Seconds, but
/// reads "now" at 0. A Change has a + if it is positive. A Formula is a Label that holds one.
enum class Unit { Plain, Price, Share, Factor, Seconds, Wait, Change, Formula };

template <typename Value>
Cell cellOr(const std::optional<Value>& value, Missing missing = {}) {
    return value ? Cell(*value) : Cell(std::move(missing));
}

QString shownText(const Cell& cell, Unit unit, const NumberFormat& format);
/// Returns text for programs and spreadsheets, as plainText does: without grouping or unit. It is empty for a
/// missing value.
QString dataText(const Cell& cell);
std::optional<Number> numberIn(const Cell& cell);
/// Missing values come last.
bool sortsBefore(const Cell& left, const Cell& right);

} // namespace tower
