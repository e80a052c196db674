// A sortable table orders its rows by hidden keys, which must change with their figures. For example, correcting
// 1,200 to 1,225 in
//
//   data-sort-value="01200" | 1,200
//
// also makes the key 01225. A key that is another number than the figure stays as it is.
#pragma once

#include "models/markup/document.h"

namespace tower::markup {

/// Returns the value of data-sort-value among a tag's attributes, or an empty view.
QStringView sortValueIn(QStringView attributes);

/// Returns the edits of the keys that belong to this figure of the visible text, in the order of the source.
std::vector<Correction> sortKeyEdits(const Document& document, Span figure, const QString& replacement);

} // namespace tower::markup
