#pragma once

#include "models/fit/observations.h"
#include "models/markup/document.h"

namespace tower::fit {

/// Reads a table of two columns in any markup that the wiki check reads, or plain pairs. The returned rows mean the
/// same in every language. Throws InputError.
std::vector<ObservedRow> readObservedRows(const QString& text, DecimalMark mark);

/// Returns the figures of the table column at this position in the visible text, each paired with the first figure
/// of its row. The result is empty if there is no such column.
std::vector<ObservedRow> columnAround(const markup::Document& document, qsizetype place);

} // namespace tower::fit
