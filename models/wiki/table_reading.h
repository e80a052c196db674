// The rows under one heading, read by one layout.
#pragma once

#include "models/wiki/figure_judge.h"

namespace tower {

/// Where a layout's columns stand in a table.
struct Placement {
    const Layout* layout = nullptr;
    size_t key = 0;
    std::vector<std::pair<size_t, const LayoutColumn*>> columns = {};
};

using Cells = std::vector<Excerpt>;

struct TableReading {
    std::vector<Finding> findings;
    /// The cells that the layout knows, with a rule for them or without.
    qsizetype recognised = 0;

    void add(std::optional<Finding> finding);
    qsizetype count(Status status) const;
};

/// Empty beyond the end of a short row.
const Excerpt& cellAt(const Cells& row, size_t column);

TableReading readNamedRows(const FigureJudge& judge, const Placement& placement, std::span<const Cells> rows);
TableReading readComputedRows(const FigureJudge& judge, const Placement& placement, std::span<const Cells> rows);
TableReading readGroupedRows(const FigureJudge& judge, const Placement& placement, std::span<const Cells> rows);

/// At the row's key, or at its first text if the key is blank.
Finding uncoveredRow(const FigureJudge& judge, const Cells& row, size_t key);

} // namespace tower
