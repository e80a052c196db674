#pragma once

#include "models/markup/shown_figure.h"

#include <map>
#include <vector>

namespace tower::fit {

/// The most that a formula is fitted to, and the most that one is checked against.
inline constexpr size_t mostObservations = 1000;
inline constexpr size_t mostObservedRows = 2000;
/// Throws InputError beyond mostObservedRows.
void requireFewObservedRows(size_t rows);

/// As typed. While someone fills it in, either side may be empty.
struct ObservedRow {
    QString input;
    QString value;
};

/// From lines of two fields, or "5=3, 25=10". An error names the pair.
std::vector<ObservedRow> splitObservations(const QString& text);
/// What splitObservations reads back.
QString joinedObservations(const std::vector<ObservedRow>& rows);
/// Text that means this figure in every language: the typed one, if that does.
QString unambiguousText(const QString& typed, const markup::ShownFigure& figure);

/// Rows that are not yet filled in are passed over. An error names the pair.
std::map<Number, markup::ShownFigure> readObservations(const std::vector<ObservedRow>& rows, DecimalMark mark);

} // namespace tower::fit
