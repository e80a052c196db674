#pragma once

#include "models/report/table.h"

namespace tower {

/// What of a table goes into an export.
struct ExportChoice {
    /// From 0, both included.
    int firstRow = 0;
    int lastRow = std::numeric_limits<int>::max();
    int everyNth = 1;
    bool changesOnly = false;
    /// All of them if there is no list.
    std::optional<std::vector<int>> columns = {};
    QString caption = {};
    std::optional<int> decimals = {};

    Table appliedTo(const Table& table) const;
};

inline constexpr int mostExportDecimals = 6;

/// With a note that names the overridden rules behind its figures, if there are any.
Table withOverridesNoted(Table table);

} // namespace tower
