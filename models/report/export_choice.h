#pragma once

#include "models/report/table.h"

namespace tower {

/// An ExportChoice says which parts of a table go into an export.
struct ExportChoice {
    /// Rows count from 0, and both ends are included.
    int firstRow = 0;
    int lastRow = std::numeric_limits<int>::max();
    int everyNth = 1;
    bool changesOnly = false;
    /// Without a list, all columns are exported.
    std::optional<std::vector<int>> columns = {};
    QString caption = {};
    std::optional<int> decimals = {};

    Table appliedTo(const Table& table) const;
};

inline constexpr int mostExportDecimals = 6;

/// Adds a note that names the overridden rules behind the table's figures, if there are any.
Table withOverridesNoted(Table table);

} // namespace tower
