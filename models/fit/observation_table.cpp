#include "models/fit/observation_table.h"

#include "models/common/error_wording.h"
#include "models/common/names.h"
#include "models/common/text.h"
#include "models/markup/page_figure.h"
#include "models/markup/readers.h"
#include "models/markup/token_lengths.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace tower::fit {
namespace {

struct TableCell {
    markup::Excerpt written;
    /// The figure is written so that it means the same in every language.
    std::optional<QString> figure = {};
    /// This is the word after the figure, such as "gold".
    QString unit = {};
    /// The figure stands after or before words, as in "Lv 1". So may a number in a heading.
    bool isLabelled = false;
    bool isBlank = true;
};

using Line = std::vector<TableCell>;
using Grid = std::vector<Line>;

struct FigureColumn {
    QString heading;
    Line cells;
};

Grid transposed(const Grid& grid) {
    Grid other;
    for (size_t row = 0; row < grid.size(); ++row) {
        other.resize(std::max(other.size(), grid[row].size()), Line(grid.size()));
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

TableCell readCell(const markup::Excerpt& written, DecimalMark mark) {
    using Kind = markup::PageFigure::Kind;
    markup::PageFigure figure = markup::readPageFigure(written, markup::Wording::builtIn(), mark);
    TableCell cell{written, {}, {}, false, figure.kind == Kind::Blank};
    if (const auto labelled =
            figure.kind == Kind::Expression ? markup::findLabelledNumber(written) : std::nullopt) {
        figure = markup::readPageFigure(labelled->number, markup::Wording::builtIn(), mark);
        cell.unit = labelled->unit;
        cell.isLabelled = true;
    }
    if (figure.kind == Kind::Number) {
        cell.figure = unambiguousText(figure.core.text().toString(), figure.shown);
    }
    return cell;
}

Grid cellsOf(const markup::Document& document, const markup::PageTable& table, DecimalMark mark) {
    // Reading figures is slow, so a table that is too long is refused by a look at its digits.
    const auto holdsPair = [&](const markup::PageRow& row) {
        return std::ranges::count_if(row.cells, [&](Span cell) {
                   return markup::hasDigit(markup::Excerpt(document, cell).text());
               }) > 1;
    };
    requireFewObservedRows(static_cast<size_t>(std::ranges::count_if(table.rows, holdsPair)));
    // These limits bound the cells of the transposed grid. Only two columns are needed in the end.
    constexpr size_t longTableRows = 100;
    constexpr size_t mostColumnsIfLong = 40;
    const size_t mostColumns = table.rows.size() > longTableRows ? mostColumnsIfLong : mostObservedRows + 1;
    Grid rows;
    for (const markup::PageRow& row : table.rows) {
        Line line;
        for (const Span cell : std::span(row.cells).first(std::min(row.cells.size(), mostColumns))) {
            line.push_back(readCell({document, cell}, mark));
        }
        if (!std::ranges::all_of(line, &TableCell::isBlank)) {
            rows.push_back(std::move(line));
        }
    }
    return rows;
}

bool hasFigure(const TableCell& cell) {
    return cell.figure.has_value();
}

/// A column of names is no column of figures, even if one name has a digit in it.
bool holdsFigures(const Line& line) {
    const auto isPlainFigure = [](const TableCell& cell) { return cell.figure && !cell.isLabelled; };
    const auto figures = std::ranges::count_if(line, hasFigure);
    const auto written = std::ranges::count(line, false, &TableCell::isBlank);
    return std::ranges::any_of(line, isPlainFigure) || (figures > 1 && 2 * figures >= written);
}

/// Returns the table's columns of figures. If it has its headings down the side, those are its rows.
Grid linesOfFigures(Grid rows) {
    Grid columns = transposed(rows);
    const bool hasHeadingsDownTheSide = !columns.empty() && !holdsFigures(columns.front());
    std::erase_if(columns, std::not_fn(holdsFigures));
    std::erase_if(rows, std::not_fn(holdsFigures));
    const auto startsWithInput = [](const Line& row) {
        return markup::Wording::builtIn().isInputHeading(row[0].written.text());
    };
    const bool liesSideways = hasHeadingsDownTheSide && rows.size() > 1 && columns.size() > 2 &&
                              (rows.size() < columns.size() || startsWithInput(rows.front()));
    // Transposing twice pads the rows to one length.
    return liesSideways ? transposed(transposed(rows)) : columns;
}

/// Returns how many cells at the start of each line come before its figures. The last of them is its heading.
size_t headingLength(const Grid& lines) {
    size_t length = 0;
    for (size_t index = 0; index < lines.front().size() && !hasFigure(lines.front()[index]); ++index) {
        const auto hasPlainFigure = [&](const Line& line) { return line[index].figure && !line[index].isLabelled; };
        // A row such as "Base | 50 gold" under the headings is no heading.
        const auto hasUnit = [&](const Line& line) { return length > 0 && !line[index].unit.isEmpty(); };
        const auto isWritten = [&](const Line& line) { return !line[index].isBlank; };
        if (std::ranges::any_of(lines, hasPlainFigure) || std::ranges::any_of(lines, hasUnit)) {
            break;
        }
        if (length == 0 || std::ranges::all_of(lines, isWritten)) {
            length = index + 1;
        }
    }
    return length;
}

/// A long table may be folded into halves that stand side by side under the same headings. This joins them.
void unfold(std::vector<FigureColumn>& columns) {
    for (size_t period = 2; period < columns.size(); ++period) {
        bool repeats = columns.size() % period == 0 && columns[0].heading != columns[1].heading;
        for (size_t index = period; repeats && index < columns.size(); ++index) {
            repeats =
                !columns[index].heading.isEmpty() && columns[index].heading == columns[index % period].heading;
        }
        if (repeats) {
            for (size_t index = period; index < columns.size(); ++index) {
                std::ranges::move(columns[index].cells, std::back_inserter(columns[index % period].cells));
            }
            columns.resize(period);
        }
    }
}

std::vector<FigureColumn> columnsOf(const markup::Document& document, const markup::PageTable& table,
                                    DecimalMark mark) {
    const Grid lines = linesOfFigures(cellsOf(document, table, decimalMarkOf(document, mark)));
    if (lines.size() < 2) {
        throw InputError(Cause::Syntax,
                         FormulaText::tr("Two columns of figures are needed, inputs and values. This table has %1.")
                             .arg(lines.size()));
    }
    const size_t start = headingLength(lines);
    std::vector<FigureColumn> columns;
    for (const Line& line : lines) {
        columns.push_back({start > 0 ? line[start - 1].written.text().toString().simplified() : QString(),
                           {line.begin() + static_cast<qsizetype>(start), line.end()}});
    }
    unfold(columns);
    QStringList taken;
    for (FigureColumn& column : columns) {
        const QString number = QString::number(taken.size() + 1);
        if (column.heading.isEmpty()) {
            column.heading = number;
        } else if (taken.contains(column.heading)) {
            column.heading += " (" + number + u')';
        }
        taken += column.heading;
    }
    return columns;
}

/// A column may be named by its heading in any letter case, or by its number among the columns of figures.
qsizetype positionOf(const QString& name, const QStringList& headings) {
    const auto isAlike = [&](const QString& heading) { return nameKey(heading) == nameKey(name); };
    for (const qsizetype position :
         {headings.indexOf(name), qsizetype(std::ranges::find_if(headings, isAlike) - headings.begin()),
          qsizetype(name.toInt() - 1)}) {
        if (position >= 0 && position < headings.size()) {
            return position;
        }
    }
    throw InputError(Cause::UnknownName,
                     FormulaText::tr("There is no column of figures named %1. This table has: %2.")
                         .arg(quoted(name), headings.join(", ")));
}

std::pair<qsizetype, qsizetype> chosenPositions(const QStringList& headings, const ColumnChoice& choice) {
    std::optional<qsizetype> value =
        choice.value.isEmpty() ? std::nullopt : std::optional(positionOf(choice.value, headings));
    const markup::Wording& wording = markup::Wording::builtIn();
    const bool startsWithValue =
        value == 0 || (value != 1 && wording.isInputHeading(headings[1]) && !wording.isInputHeading(headings[0]));
    qsizetype input = startsWithValue ? 1 : 0;
    if (!choice.input.isEmpty()) {
        input = positionOf(choice.input, headings);
    }
    if (!value) {
        value = choice.input.isEmpty() && startsWithValue ? 0 : (input + 1) % headings.size();
    }
    if (input == *value) {
        throw InputError(Cause::Syntax, FormulaText::tr("The inputs and the values must be different columns."));
    }
    return {input, *value};
}

/// "30 s" and "2 min" are not 30 and 2 of one thing, and "1.5 zillion" is not 1.5.
void requireOneUnit(const markup::Document& document, const Line& cells) {
    const auto stem = [](const TableCell& cell) {
        return cell.unit.endsWith(u's') && cell.unit.size() > 2 ? cell.unit.chopped(1) : cell.unit;
    };
    const TableCell* first = nullptr;
    for (const TableCell& cell : cells) {
        if (!cell.figure || cell.figure == u"0") {
            continue;
        }
        if (!first) {
            first = &cell;
        } else if (stem(cell) != stem(*first)) {
            throw document.errorAt(Cause::Syntax, cell.written.source().start,
                                   FormulaText::tr("%1 and %2 have different units. Write the column in one.")
                                       .arg(quoted(first->written.text()), quoted(cell.written.text())));
        }
    }
}

QStringList headingsOf(const std::vector<FigureColumn>& columns) {
    QStringList headings;
    for (const FigureColumn& column : columns) {
        headings += column.heading;
    }
    return headings;
}

ObservedTable observationsIn(const markup::Document& document, const std::vector<FigureColumn>& columns,
                             const ColumnChoice& choice) {
    const QStringList headings = headingsOf(columns);
    const auto [inputPosition, valuePosition] = chosenPositions(headings, choice);
    ObservedTable table{{}, {headings[inputPosition], headings[valuePosition]}};
    const Line& inputs = columns[static_cast<size_t>(inputPosition)].cells;
    const Line& values = columns[static_cast<size_t>(valuePosition)].cells;
    Line usedInputs;
    Line usedValues;
    for (size_t index = 0; index < inputs.size(); ++index) {
        const TableCell& input = inputs[index];
        const TableCell& value = values[index];
        const TableCell& odd = input.figure ? value : input;
        if (input.figure && value.figure) {
            table.rows.push_back({*input.figure, *value.figure});
            usedInputs.push_back(input);
            usedValues.push_back(value);
        } else if (odd.isBlank || (!input.figure && !value.figure)) {
            continue;
        } else if (odd.written.text().front().isDigit() && !odd.written.text().contains(u'?')) {
            throw document.errorAt(Cause::Syntax, odd.written.source().start,
                                   FormulaText::tr("%1 is not a number.").arg(quoted(odd.written.text())));
        } else {
            table.leftOut += quoted(QString("%1: %2").arg(input.written.text(), value.written.text()));
        }
    }
    requireFewObservedRows(table.rows.size());
    // "1st" and "2nd" are inputs of one kind.
    if (std::ranges::none_of(usedInputs,
                             [](const TableCell& cell) { return cell.unit == u"st" || cell.unit == u"th"; })) {
        requireOneUnit(document, usedInputs);
    }
    requireOneUnit(document, usedValues);
    return table;
}

ObservedTable plainPairs(const QString& text, DecimalMark mark, const ColumnChoice& choice) {
    // The first line may be two headings, which splitObservations passes over.
    static const QRegularExpression heading(R"(^\s*([^\d\s,;=:]+)[ ,;=:]+([^\d\s,;=:]+) *\r?\n)");
    const QRegularExpressionMatch named = heading.match(text);
    const QStringList headings = named.hasMatch() ? named.capturedTexts().mid(1) : QStringList{"1", "2"};
    const auto [input, value] = chosenPositions(headings, choice);
    ObservedTable table{splitObservations(text), {headings[input], headings[value]}};
    // This call only checks the rows, so that an error names the pair.
    readObservations(table.rows, mark);
    for (ObservedRow& row : table.rows) {
        for (QString* field : {&row.input, &row.value}) {
            *field = field->isEmpty() ? QString() : unambiguousText(*field, markup::readShownFigure(*field, mark));
        }
        if (input > value) {
            std::swap(row.input, row.value);
        }
    }
    return table;
}

bool hasSeveralFields(const QStringList& fields) {
    return std::ranges::count_if(fields, [](const QString& field) { return !field.isEmpty(); }) > 1;
}

/// Returns the longest table, or null if the text is plain pairs.
const markup::PageTable* tableToFit(const markup::Document& document) {
    static const QRegularExpression plainPair(R"(^ *[-\d.,]+(?: *[=:] *| +)-?\d[^\t|\n]*$)",
                                              QRegularExpression::MultilineOption);
    const auto longest = std::ranges::max_element(document.tables, {},
                                                  [](const markup::PageTable& table) { return table.rows.size(); });
    const bool arePairs = document.markup == markup::Markup::PlainText &&
                          (document.separator == u',' || document.source.contains(u'=')) &&
                          document.source.contains(plainPair);
    return longest == document.tables.end() || arePairs ? nullptr : &*longest;
}

} // namespace

QString ObservedTable::leftOutNote() const {
    constexpr qsizetype mostNamed = 5;
    if (leftOut.isEmpty()) {
        return {};
    }
    return FormulaText::tr("Left out, for lack of a figure, %n row(s): %1.", nullptr,
                           static_cast<int>(leftOut.size()))
        .arg(leftOut.mid(0, mostNamed).join(", ") + (leftOut.size() > mostNamed ? ", …" : ""));
}

FormulaInputs withObservations(FormulaInputs inputs, const ObservedTable& table) {
    inputs.observed = joinedObservations(table.rows);
    inputs.inputColumn = table.used.input;
    inputs.valueColumn = table.used.value;
    return inputs;
}

ObservedTable readObservedTable(const QString& text, DecimalMark mark, const ColumnChoice& choice) {
    const markup::Document document = markup::readPage(text, hasSeveralFields);
    const markup::PageTable* table = tableToFit(document);
    return table ? observationsIn(document, columnsOf(document, *table, mark), choice)
                 : plainPairs(text, mark, choice);
}

QStringList figureColumnsIn(const QString& text, DecimalMark mark) {
    const markup::Document document = markup::readPage(text, hasSeveralFields);
    const markup::PageTable* table = tableToFit(document);
    return table ? headingsOf(columnsOf(document, *table, mark)) : QStringList();
}

ObservedTable columnAround(const markup::Document& document, qsizetype place) {
    const auto holdsPlace = [&](Span cell) { return cell.start <= place && place < markup::endOf(cell); };
    for (const markup::PageTable& table : document.tables) {
        if (std::ranges::none_of(table.rows, [&](const markup::PageRow& row) {
                return std::ranges::any_of(row.cells, holdsPlace);
            })) {
            continue;
        }
        const std::vector<FigureColumn> columns = columnsOf(document, table, DecimalMark::Point);
        for (const FigureColumn& column : columns) {
            if (std::ranges::any_of(column.cells,
                                    [&](const TableCell& cell) { return holdsPlace(cell.written.span()); })) {
                return observationsIn(document, columns, {columns.front().heading, column.heading});
            }
        }
    }
    throw InputError(Cause::Syntax, FormulaText::tr("This figure is in no column of figures."));
}

} // namespace tower::fit
