// These functions find the tables that text draws with spaces or with lines, as programs print them and as people
// write them in a chat. Both of these have the rows [Level, Cost] and [4, 15 006]:
//
//   Level    Cost        +-------+--------+
//       4  15 006        | Level | Cost   |
//                        |     4 | 15 006 |
#pragma once

#include "models/markup/document_builder.h"

#include <functional>
#include <span>

namespace tower::markup {

struct AlignedCell {
    Span text;
    size_t column = 0;
};

/// A row may leave out its empty cells.
using AlignedRow = std::vector<AlignedCell>;

struct AlignedTable {
    /// The table takes up the lines from this index up to, but not including, `endLine`.
    size_t firstLine = 0;
    size_t endLine = 0;
    std::vector<AlignedRow> rows = {};
    Span caption = {};
};

std::vector<Span> linesOf(QStringView text, Span part);
/// The lines must follow each other in the text.
std::vector<AlignedTable> findAlignedTables(QStringView text, std::span<const Span> lines);

/// A LineReader says how one markup language passes parts of its text to the builder.
struct LineReader {
    std::function<Span(Span)> sourceOf;
    std::function<void(Span)> readCell;
    /// This reads a line that belongs to no table.
    std::function<void(Span)> readLine;
};

void readAlignedLines(DocumentBuilder& builder, QStringView text, std::span<const Span> lines,
                      const LineReader& reader);

} // namespace tower::markup
