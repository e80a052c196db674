#pragma once

#include "models/markup/shown_figure.h"
#include "models/rulebook/rule.h"

#include <map>
#include <vector>

namespace tower::fit {

/// A formula is fitted to at most mostObservations, and checked against at most mostObservedRows.
inline constexpr size_t mostObservations = 1000;
inline constexpr size_t mostObservedRows = 2000;
/// Throws InputError beyond mostObservedRows.
void requireFewObservedRows(size_t rows);

/// Splits lines of two fields, or a list such as "5=3, 25=10". Either side of a row may be empty, while someone
/// fills it in. An error names the pair.
std::vector<ObservedRow> splitObservations(const QString& text);
/// Returns text that splitObservations reads back.
QString joinedObservations(const std::vector<ObservedRow>& rows);
/// Returns text that means this figure with either decimal mark. That is the typed text, if it does.
QString unambiguousText(const QString& typed, const markup::ShownFigure& figure);

/// Rows that are not yet filled in are passed over. An error names the pair.
std::map<Number, markup::ShownFigure> readObservations(const std::vector<ObservedRow>& rows, DecimalMark mark);

} // namespace tower::fit
