#pragma once

#include "models/fit/observations.h"
#include "models/markup/document.h"

namespace tower::fit {

/// From a table of two columns in any markup that the wiki check reads, or from plain pairs. The rows mean the same
/// in every language. Throws InputError.
std::vector<ObservedRow> readObservedRows(const QString& text, DecimalMark mark);

/// The figures in the table column that holds this visible place, each with its row's first. Empty if there is
/// none.
std::vector<ObservedRow> columnAround(const markup::Document& document, qsizetype place);

} // namespace tower::fit
