#include "models/markup/aligned_tables.h"

#include "models/common/progress.h"

#include <algorithm>

namespace tower::markup {
namespace {

bool isBar(QChar letter) {
    return QStringView(u"|│┃║┆┇┊┋╎╏").contains(letter);
}

/// Returns whether the line only draws a border, such as +---+---+ or ├──┼──┤.
bool isBorder(QStringView line) {
    const auto isStroke = [](QChar letter) {
        const bool isBoxDrawing = letter >= u'─' && letter <= u'╿';
        return letter == u'-' || letter == u'=' || (isBoxDrawing && !isBar(letter));
    };
    const auto isPart = [&](QChar letter) {
        return isStroke(letter) || isBar(letter) || QStringView(u" +:.'").contains(letter);
    };
    // A single dash is an empty cell.
    const auto areStrokes = [&](QChar left, QChar right) { return isStroke(left) && isStroke(right); };
    return std::ranges::all_of(line, isPart) && std::ranges::adjacent_find(line, areStrokes) != line.end();
}

/// The "1." and "2)" that number a list are no figures.
bool looksLikeFigure(QStringView cell) {
    cell = cell.trimmed();
    const auto isDigit = [](QChar letter) { return letter.isDigit(); };
    const bool numbersItem =
        (cell.endsWith(u'.') || cell.endsWith(u')')) && std::ranges::all_of(cell.chopped(1), isDigit);
    // One sign or letter may come first, as in ×2 and d20.
    return std::ranges::any_of(cell.left(2), isDigit) && !numbersItem;
}

class AlignedTableFinder {
public:
    AlignedTableFinder(QStringView text, std::span<const Span> lines) : m_text(text), m_lines(lines) {}

    std::vector<AlignedTable> all() const {
        std::vector<AlignedTable> tables;
        for (size_t line = 0; line < m_lines.size();) {
            Progress::checkCurrent();
            // Each search goes on where the last one stopped, which keeps the time linear.
            AlignedTable table = boxedAt(line);
            size_t end = table.endLine;
            if (end == line) {
                table = spacedTableIn(spacedRowsAt(line, end));
            }
            line = std::max(line + 1, end);
            if (!table.rows.empty()) {
                tables.push_back(std::move(table));
            }
        }
        return tables;
    }

private:
    /// The offsets count from the start of a line.
    struct Extent {
        qsizetype start = 0;
        qsizetype end = 0;
    };
    struct SpacedRow {
        size_t line = 0;
        std::vector<Extent> cells;
    };

    QStringView at(Span span) const { return m_text.sliced(span.start, span.length); }
    QStringView lineText(size_t line) const { return at(m_lines[line]); }

    /// Returns whether the table has a column in which at least half of the rows below the first hold figures.
    bool hasFigureColumn(const std::vector<AlignedRow>& rows) const {
        std::vector<size_t> figures;
        for (const AlignedRow& row : std::span(rows).subspan(1)) {
            for (const AlignedCell& cell : row) {
                figures.resize(std::max(figures.size(), cell.column + 1));
                figures[cell.column] += looksLikeFigure(at(cell.text)) ? 1 : 0;
            }
        }
        return std::ranges::any_of(figures, [&](size_t count) { return 2 * count >= rows.size() - 1; });
    }

    AlignedRow splitAtBars(Span line) const {
        AlignedRow row;
        qsizetype start = line.start;
        for (qsizetype place = start; place <= endOf(line); ++place) {
            if (place == endOf(line) || isBar(m_text[place])) {
                const Span cell{start, place - start};
                const bool isOutside = start == line.start || place == endOf(line);
                if (!isOutside || !at(cell).trimmed().isEmpty()) {
                    row.push_back({cell, row.size()});
                }
                start = place + 1;
            }
        }
        return row;
    }

    /// The result has no rows if there is no table, but still tells how far the search went.
    AlignedTable boxedAt(size_t first) const {
        AlignedTable table{first, first};
        bool hasBorder = false;
        for (; table.endLine < m_lines.size(); ++table.endLine) {
            const QStringView line = lineText(table.endLine);
            if (isBorder(line)) {
                hasBorder = true;
                continue;
            }
            if (std::ranges::none_of(line, isBar)) {
                break;
            }
            if (AlignedRow row = splitAtBars(m_lines[table.endLine]); row.size() > 1) {
                table.rows.push_back(std::move(row));
            } else if (row.size() == 1 && table.rows.empty() && table.caption.length == 0) {
                table.caption = row.front().text;
            } else if (!row.empty()) {
                break;
            }
        }
        if (table.rows.size() < 2 || (!hasBorder && !hasFigureColumn(table.rows))) {
            table.rows.clear();
        }
        return table;
    }

    /// Two spaces or a tab end a cell. One space does not, as in "Elite attack" and "15 006".
    static std::vector<Extent> splitAtGaps(QStringView line) {
        std::vector<Extent> cells;
        for (qsizetype place = 0; place < line.size(); ++place) {
            if (line[place].isSpace()) {
                continue;
            }
            if (cells.empty() || place - cells.back().end > 1 || line[place - 1] == u'\t') {
                cells.push_back({place, place});
            }
            cells.back().end = place + 1;
        }
        return cells;
    }

    /// Cells that overlap, one above the other, make a column.
    static std::vector<Extent> columnsOf(std::span<const SpacedRow> rows) {
        std::vector<Extent> cells;
        for (const SpacedRow& row : rows) {
            cells.insert(cells.end(), row.cells.begin(), row.cells.end());
        }
        std::ranges::sort(cells, {}, &Extent::start);
        std::vector<Extent> columns;
        for (const Extent cell : cells) {
            if (columns.empty() || cell.start >= columns.back().end) {
                columns.push_back(cell);
            }
            columns.back().end = std::max(columns.back().end, cell.end);
        }
        return columns;
    }

    /// Headings that are wider than their figures may have only one space between them. They are split where a
    /// column starts or ends at that space.
    SpacedRow splitAtColumns(const SpacedRow& heading, const std::vector<Extent>& columns) const {
        const QStringView line = lineText(heading.line);
        SpacedRow split{heading.line, {}};
        for (Extent cell : heading.cells) {
            auto left = std::ranges::upper_bound(columns, cell.start, {}, &Extent::end);
            for (; columns.end() - left > 1 && left[1].start < cell.end; ++left) {
                const qsizetype gap = line[left[1].start - 1] == u' ' ? left[1].start - 1 : left->end;
                if (line[gap] == u' ') {
                    split.cells.push_back({cell.start, gap});
                    cell.start = gap + 1;
                }
            }
            split.cells.push_back(cell);
        }
        return split;
    }

    /// Numbers the cells by the columns that they stand in, or in order if a row has one for each column or none
    /// are given. Returns no rows if two cells of a row fall into one column.
    std::vector<AlignedRow> placed(std::span<const SpacedRow> rows, const std::vector<Extent>& columns) const {
        std::vector<AlignedRow> grid;
        for (const SpacedRow& row : rows) {
            AlignedRow& cells = grid.emplace_back();
            for (const Extent cell : row.cells) {
                const auto found = std::ranges::upper_bound(columns, cell.start, {}, &Extent::end);
                const size_t column = columns.empty() || columns.size() == row.cells.size()
                                          ? cells.size()
                                          : static_cast<size_t>(found - columns.begin());
                if (!cells.empty() && cells.back().column == column) {
                    return {};
                }
                cells.push_back({{m_lines[row.line].start + cell.start, cell.end - cell.start}, column});
            }
        }
        return grid;
    }

    /// Makes a table of the rows, or of as many of the first ones as fit together.
    AlignedTable spacedTableOf(std::vector<SpacedRow> rows) const {
        const auto firstUnlike = [&] {
            return std::ranges::find_if(
                rows, [&](const SpacedRow& row) { return row.cells.size() != rows.front().cells.size(); });
        };
        const bool mayBeSentence = rows.front().cells.size() == 1;
        // One line of words above another is a sentence above the heading.
        const bool standsAboveFigures = std::ranges::any_of(rows[1].cells, [&](Extent cell) {
            return looksLikeFigure(lineText(rows[1].line).first(cell.end).sliced(cell.start));
        });
        if (firstUnlike() != rows.end() && standsAboveFigures) {
            rows.front() = splitAtColumns(rows.front(), columnsOf(std::span(rows).subspan(1)));
        }
        AlignedTable table{rows.front().line};
        // Full rows need not line up, since a chat's font may have shifted them. Empty cells show only by position.
        if (firstUnlike() != rows.end() && !mayBeSentence) {
            // A long text may push the rest of its row to the right, so full rows are first left out of the
            // columns.
            std::vector<SpacedRow> telling{rows.front()};
            const size_t width = rows.front().cells.size();
            std::ranges::copy_if(rows, std::back_inserter(telling),
                                 [&](const SpacedRow& row) { return row.cells.size() != width; });
            const std::vector<Extent> columns = columnsOf(telling);
            table.rows = placed(rows, columns.size() == width ? columns : columnsOf(rows));
        }
        if (table.rows.empty()) {
            rows.erase(firstUnlike(), rows.end());
            table.rows = placed(rows, {});
        }
        table.endLine = rows.back().line + 1;
        // Two columns without a heading are a list of labels and values, which reads better as lines.
        const AlignedRow& top = table.rows.front();
        const bool isList = top.size() <= 2 && std::ranges::any_of(top, [&](const AlignedCell& cell) {
                                return looksLikeFigure(at(cell.text)) || at(cell.text).endsWith(u':');
                            });
        if (rows.size() < 2 || isList || !hasFigureColumn(table.rows)) {
            table.rows.clear();
        }
        return table;
    }

    /// Returns the first line and those below it that have several cells, and sets `end` to the line after them.
    std::vector<SpacedRow> spacedRowsAt(size_t first, size_t& end) const {
        std::vector<SpacedRow> rows;
        for (end = first; end < m_lines.size(); ++end) {
            if (end > first && isBorder(lineText(end))) {
                continue;
            }
            std::vector<Extent> cells = splitAtGaps(lineText(end));
            if (cells.size() < (end == first ? 1U : 2U) || std::ranges::any_of(lineText(end), isBar)) {
                break;
            }
            rows.push_back({end, std::move(cells)});
        }
        return rows;
    }

    AlignedTable spacedTableIn(std::vector<SpacedRow> rows) const {
        // The first line may be a title, with the heading below it.
        constexpr size_t mostTitleLines = 2;
        for (size_t titles = 0; titles <= mostTitleLines && rows.size() > 1; ++titles) {
            if (AlignedTable table = spacedTableOf(rows); !table.rows.empty()) {
                return table;
            }
            rows.erase(rows.begin());
        }
        return {};
    }

    QStringView m_text;
    std::span<const Span> m_lines;
};

void readAlignedTable(DocumentBuilder& builder, const AlignedTable& table, const LineReader& reader) {
    builder.open({Element::Table, reader.sourceOf(table.rows.front().front().text)});
    if (table.caption.length > 0) {
        builder.open({Element::Caption, reader.sourceOf(table.caption)});
        reader.readCell(table.caption);
    }
    for (const AlignedRow& row : table.rows) {
        builder.open({Element::Row});
        size_t opened = 0;
        for (const AlignedCell& cell : row) {
            for (; opened <= cell.column; ++opened) {
                builder.open(
                    {&row == &table.rows.front() ? Element::HeadCell : Element::Cell, reader.sourceOf(cell.text)});
            }
            reader.readCell(cell.text);
        }
    }
    builder.close(Element::Table);
}

} // namespace

std::vector<Span> linesOf(QStringView text, Span part) {
    std::vector<Span> lines;
    for (const QStringView line : text.sliced(part.start, part.length).tokenize(u'\n')) {
        lines.push_back({line.data() - text.data(), line.size()});
    }
    return lines;
}

std::vector<AlignedTable> findAlignedTables(QStringView text, std::span<const Span> lines) {
    return AlignedTableFinder(text, lines).all();
}

void readAlignedLines(DocumentBuilder& builder, QStringView text, std::span<const Span> lines,
                      const LineReader& reader) {
    size_t done = 0;
    for (const AlignedTable& table : findAlignedTables(text, lines)) {
        std::ranges::for_each(lines.subspan(done, table.firstLine - done), reader.readLine);
        readAlignedTable(builder, table, reader);
        done = table.endLine;
    }
    std::ranges::for_each(lines.subspan(done), reader.readLine);
}

} // namespace tower::markup
