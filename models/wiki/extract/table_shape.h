#pragma once

#include "models/wiki/extract/mention.h"

#include <span>

namespace tower::wiki {

using Cells = std::vector<markup::Excerpt>;

/// Rows under one heading. A spreadsheet may hold several such parts.
struct TablePart {
    /// Rows that hold one text alone.
    Cells titles;
    /// Up to two rows: groups of columns, and columns.
    std::vector<Cells> headings;
    std::span<const Cells> rows;
};

/// Empty beyond the end of a short row.
const markup::Excerpt& cellAt(const Cells& row, size_t column);

/// Finds the headings and the rows of a table, however it is laid out: folded into blocks side by side, turned on
/// its side, or with titles and further headings in its middle.
class TableShape {
public:
    TableShape(const markup::Document& document, const markup::PageTable& table);

    bool isEmpty() const { return m_rows.empty(); }
    const Cells& firstRow() const { return m_rows.front(); }
    /// Whether its headings may stand down its left side.
    bool mayLieSideways() const;
    /// Whether a row starts with the heading of an input, such as "Distance".
    bool hasInputDownTheSide() const;
    TableShape turned() const;
    std::vector<TablePart> parts() const;

private:
    TableShape() = default;
    void unfold();

    std::vector<Cells> m_rows;
    std::vector<bool> m_mayBeHeading;
    /// Set once it has been turned.
    std::optional<size_t> m_headingRow;
};

/// The input that a heading names, if it measures nothing else. In the first column, "Count" is the levels owned.
std::optional<Role> inputKindOfHeading(const Terms& terms, bool isFirstColumn);

/// Reads a cell such as "25", "10-14", "Level 3" or "2000+".
std::optional<Input> readInputCell(const markup::Excerpt& cell, DecimalMark mark);

} // namespace tower::wiki
