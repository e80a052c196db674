#include "models/fit/observation_table.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/markup/page_figure.h"
#include "models/markup/readers.h"
#include "models/markup/token_lengths.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace tower::fit {
namespace {

using Grid = std::vector<std::vector<markup::Excerpt>>;

Grid transposed(const Grid& grid) {
    Grid other;
    for (size_t row = 0; row < grid.size(); ++row) {
        other.resize(std::max(other.size(), grid[row].size()), std::vector<markup::Excerpt>(grid.size()));
        for (size_t column = 0; column < grid[row].size(); ++column) {
            other[column][row] = grid[row][column];
        }
    }
    return other;
}

DecimalMark decimalMarkOf(const markup::Document& document, DecimalMark usersMark) {
    if (const auto detected = markup::detectDecimalMark(document.visible.text())) {
        return *detected;
    }
    // Spreadsheets separate by semicolons where the comma is the decimal mark.
    if (document.separator == u';') {
        return DecimalMark::Comma;
    }
    return document.markup == markup::Markup::PlainText ? usersMark : DecimalMark::Point;
}

/// Reads a table's figures, whatever their units and separators.
class FigureGrid {
public:
    FigureGrid(const markup::Document& document, const markup::PageTable& table, DecimalMark mark)
        : m_mark(decimalMarkOf(document, mark)) {
        // These limits bound the cells of the transposed grid. Only two columns are needed in the end.
        constexpr size_t longTableRows = 2000;
        constexpr size_t mostColumnsIfLong = 20;
        constexpr size_t mostColumnsIfShort = 2000;
        const size_t mostColumns = table.rows.size() > longTableRows ? mostColumnsIfLong : mostColumnsIfShort;
        for (const markup::PageRow& row : table.rows) {
            rows.emplace_back();
            for (const Span cell : std::span(row.cells).first(std::min(row.cells.size(), mostColumns))) {
                rows.back().emplace_back(document, cell);
            }
        }
        columns = transposed(rows);
        std::erase_if(columns, [&](const auto& cells) {
            return std::ranges::none_of(cells,
                                        [&](const markup::Excerpt& cell) { return figureIn(cell).has_value(); });
        });
    }

    std::optional<QString> figureIn(const markup::Excerpt& cell) const {
        const markup::PageFigure figure = markup::readPageFigure(cell, markup::Wording::builtIn(), m_mark);
        return figure.kind == markup::PageFigure::Kind::Number
                   ? std::optional(unambiguousText(figure.core.text().toString(), figure.shown))
                   : std::nullopt;
    }

    bool isBlank(const markup::Excerpt& cell) const {
        return markup::readPageFigure(cell, markup::Wording::builtIn(), m_mark).kind ==
               markup::PageFigure::Kind::Blank;
    }

    /// Returns whether the table has its headings down the side, and its figures in rows.
    bool liesSideways() const {
        const auto hasFigure = [&](const auto& cells) {
            return std::ranges::any_of(cells,
                                       [&](const markup::Excerpt& cell) { return figureIn(cell).has_value(); });
        };
        return columns.size() > 2 &&
               std::ranges::none_of(rows, [&](const auto& row) { return !row.empty() && figureIn(row.front()); }) &&
               std::ranges::count_if(rows, hasFigure) < std::ssize(columns);
    }

    Grid rows;
    /// This holds only the columns that have a figure.
    Grid columns;

private:
    DecimalMark m_mark;
};

std::vector<ObservedRow> rowsOfTable(const markup::Document& document, const markup::PageTable& table,
                                     DecimalMark mark) {
    // Reading figures is slow, so a table that is too long is refused by a look at its digits.
    const auto holdsPair = [&](const markup::PageRow& row) {
        return std::ranges::count_if(row.cells, [&](Span cell) {
                   return markup::hasDigit(markup::Excerpt(document, cell).text());
               }) > 1;
    };
    requireFewObservedRows(static_cast<size_t>(std::ranges::count_if(table.rows, holdsPair)));
    const FigureGrid grid(document, table, mark);
    Grid lines = grid.liesSideways() ? transposed(grid.columns) : grid.columns;
    std::erase_if(lines, [&](const auto& cells) {
        return std::ranges::none_of(cells,
                                    [&](const markup::Excerpt& cell) { return grid.figureIn(cell).has_value(); });
    });
    if (lines.size() != 2) {
        throw InputError(Cause::Syntax,
                         FormulaText::tr("Two columns of figures are needed, inputs and values. This table has %1.")
                             .arg(lines.size()));
    }
    // The figures start under the last row of words that stands above a pair.
    size_t start = 0;
    for (size_t index = 0;
         index < lines[0].size() && !(grid.figureIn(lines[0][index]) && grid.figureIn(lines[1][index])); ++index) {
        const bool isHeading =
            !grid.figureIn(lines[0][index]) && !grid.figureIn(lines[1][index]) && !lines[0][index].isEmpty();
        if (isHeading) {
            start = index + 1;
        }
    }
    if (start > 0 && markup::Wording::builtIn().isInputHeading(lines[1][start - 1].text()) &&
        !markup::Wording::builtIn().isInputHeading(lines[0][start - 1].text())) {
        std::swap(lines[0], lines[1]);
    }
    std::vector<ObservedRow> rows;
    for (size_t index = start; index < lines[0].size(); ++index) {
        const auto input = grid.figureIn(lines[0][index]);
        const auto value = grid.figureIn(lines[1][index]);
        const markup::Excerpt& odd = lines[input ? 1 : 0][index];
        if (input && value) {
            rows.push_back({*input, *value});
        } else if ((input || value) && !grid.isBlank(odd)) {
            throw document.errorAt(Cause::Syntax, odd.source().start,
                                   FormulaText::tr("%1 is not a number.").arg(quoted(odd.text())));
        }
    }
    return rows;
}

} // namespace

std::vector<ObservedRow> readObservedRows(const QString& text, DecimalMark mark) {
    static const QRegularExpression plainPair(R"(^ *[-\d.,]+(?: *[=:] *| +)-?\d[^\t|\n]*$)",
                                              QRegularExpression::MultilineOption);
    const auto isRow = [](const QStringList& fields) {
        return std::ranges::count_if(fields, [](const QString& field) { return !field.isEmpty(); }) > 1;
    };
    const markup::Document document = markup::readPage(text, isRow);
    const auto longest = std::ranges::max_element(document.tables, {},
                                                  [](const markup::PageTable& table) { return table.rows.size(); });
    const bool arePairs = document.markup == markup::Markup::PlainText &&
                          (document.separator == u',' || text.contains(u'=')) && text.contains(plainPair);
    if (longest != document.tables.end() && !arePairs) {
        return rowsOfTable(document, *longest, mark);
    }
    std::vector<ObservedRow> rows = splitObservations(text);
    // This call only checks the rows, so that an error names the pair.
    readObservations(rows, mark);
    for (ObservedRow& row : rows) {
        for (QString* field : {&row.input, &row.value}) {
            *field = field->isEmpty() ? QString() : unambiguousText(*field, markup::readShownFigure(*field, mark));
        }
    }
    return rows;
}

std::vector<ObservedRow> columnAround(const markup::Document& document, qsizetype place) {
    const auto holdsPlace = [&](Span cell) { return cell.start <= place && place < markup::endOf(cell); };
    for (const markup::PageTable& table : document.tables) {
        if (std::ranges::none_of(table.rows, [&](const markup::PageRow& row) {
                return std::ranges::any_of(row.cells, holdsPlace);
            })) {
            continue;
        }
        const FigureGrid grid(document, table, DecimalMark::Point);
        const Grid lines = grid.liesSideways() ? transposed(grid.columns) : grid.columns;
        const auto own = std::ranges::find_if(lines, [&](const auto& cells) {
            return std::ranges::any_of(cells, holdsPlace, &markup::Excerpt::span);
        });
        if (own == lines.end() || own == lines.begin()) {
            return {};
        }
        std::vector<ObservedRow> rows;
        for (size_t index = 0; index < own->size(); ++index) {
            if (const auto input = grid.figureIn(lines.front()[index]), value = grid.figureIn((*own)[index]);
                input && value) {
                rows.push_back({*input, *value});
            }
        }
        return rows;
    }
    return {};
}

} // namespace tower::fit
