#pragma once

#include "models/report/long_table.h"

namespace tower {

/// Returns a cell's wikitext, or nothing to have its figure written as it is.
using CellWriter = std::function<std::optional<QString>(const Table& table, int row, int column)>;

struct WikitableStyle {
    bool sortable = false;
    bool collapsed = false;
    CellWriter ownCells = {};
};

/// Writes the table in the wiki's own style and with its English separators. The formulas behind the columns follow
/// the table.
QString writeWikitable(const Table& table, Notation notation, const WikitableStyle& style = {});

void writeWikitable(const LongTable& table, Notation notation, const WikitableStyle& style, const TextSink& write);

} // namespace tower
