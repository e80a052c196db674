// A Table is the one value behind a pane's table, its chart, every export and the command line. It is built column
// by column, each from a function that computes the cell of a row:
//
//   Table table{"prices", Text::tr("Prices"), 3};
//   table.addCounter("level", Text::tr("Level"));
//   table.add("price", Text::tr("Price"), [curve](int row, Why why) -> Cell { return curve.price(row, why); });
//
// This table has the levels 0, 1 and 2 with their prices. add() computes the cells at once, with a null Why. Later,
// table.explain(2, 1) calls the same function with a real Why, to get the derivation of the price at level 2.
#pragma once

#include "models/report/cell.h"
#include "models/rulebook/derivation.h"

#include <functional>

namespace tower {

/// Computes one cell. Given a Why, the same function records how, so a figure and its explanation cannot differ.
using CellSource = std::function<Cell(int row, Why why)>;

/// A Rating says how a figure compares with the pinned one.
enum class Rating { None, Better, Worse };
/// Better says which direction of change is good in a column.
enum class Better { Neither, Higher, Lower };

struct Column {
    /// The key is the field's name in JSON and CSV.
    QString key;
    QString title;
    Unit unit = Unit::Plain;
    std::vector<Cell> cells;
    CellSource source;
    /// The user can edit the cells in the window, if the sheet has an editor.
    bool isEditable = false;
    /// The column differs on every row, so an export of only the changed rows ignores it.
    bool changesEveryRow = false;
    Better better = Better::Neither;
    /// A column of changes has a rating for each row. Other columns have none.
    std::vector<Rating> ratings = {};
    /// The column follows from the player's own figures, so a wiki has no use for it.
    bool isPersonal = false;

    const Cell& at(int row) const { return cells.at(static_cast<size_t>(row)); }
    bool isText() const;
    /// Returns the format for the whole column. Short notation becomes scientific if any figure is beyond the last
    /// suffix.
    NumberFormat uniform(const NumberFormat& format) const;
};

struct SummaryField {
    QString key;
    QString title;
    Cell value;
    Unit unit = Unit::Plain;
};

inline constexpr QLatin1String notesKey("notes");

struct Table {
    /// The name is the stem of an exported file's name.
    QString name;
    QString title;
    int rowCount = 0;
    std::vector<Column> columns = {};
    std::vector<SummaryField> summary = {};
    /// The notes are caveats that belong beside the figures.
    QStringList notes = {};
    /// This is the key of the column that tells the rows apart. If it is empty, the first column does.
    QString rowKey = {};
    /// This row is highlighted, for example because it is the best one.
    std::optional<int> markedRow = {};
    /// The caption replaces the title where the table stands alone and the title would say too little.
    QString caption = {};
    /// Compare pairs rows by these ids, where no single column tells the rows apart.
    QStringList rowIds = {};
    /// The verdict consists of the summary fields without which the rows would mislead, such as whether a target is
    /// reached. `notesKey` stands for the notes. CSV and TSV have no place for a summary, and repeat these on every
    /// row.
    QStringList verdictKeys = {};

    /// The source is kept for explain(), so it must own what it uses.
    void add(const QString& key, const QString& heading, const CellSource& source, Unit unit = Unit::Plain);
    /// Adds a column with a cell for each entry, and with no explanations. The table may outlive the entries.
    template <typename Entries, typename CellOf>
    void addPlain(const QString& key, const QString& heading, const Entries& entries, const CellOf& cellOf) {
        Column& added = columns.emplace_back(Column{key, heading, Unit::Plain, {}, {}});
        for (const auto& entry : entries) {
            added.cells.emplace_back(std::invoke(cellOf, entry));
        }
    }
    /// Adds a column that counts up from `first`.
    void addCounter(const QString& key, const QString& heading, qint64 first = 0);
    /// Sets which direction is better in these columns. A key that the table lacks is ignored.
    void prefer(Better better, const QStringList& keys);
    /// Marks these columns as prices to pay, which are never rounded down and are better when lower.
    void markPrices(const QStringList& keys);
    void markPersonal(const QStringList& keys);
    /// Appends each cell of the row to the summary.
    void summarise(int row);

    const Column* find(const QString& key) const;
    /// These two throw std::out_of_range if there is no such column.
    int indexOf(const QString& key) const;
    const Column& column(const QString& key) const;
    const Cell& at(int row, int column) const { return columns.at(static_cast<size_t>(column)).at(row); }
    /// The result is empty for a cell that has no derivation, such as a name.
    std::optional<Derivation> explain(int row, int column) const;
    const Column& keyColumn() const { return rowKey.isEmpty() ? columns.front() : column(rowKey); }
    QString shown(const QString& key, int row, const NumberFormat& format) const;
    QString shownSummary(const QString& key, const NumberFormat& format) const;
    /// Returns a factor from the summary without its ×, for use in a sentence.
    QString summaryRatio(const QString& key, const NumberFormat& format) const {
        return shownSummary(key, format).remove(u'×');
    }
    /// Returns an Answer::explain for an answer that rests on one cell.
    std::function<void(Why)> reasonsFor(const QString& key, int row) const;
    /// Returns a name such as "Distance: 83".
    QString rowName(int row, const NumberFormat& format) const;
    std::vector<int> allRows() const;
    /// Keeps every nth row. With `changesOnly`, it keeps only those of them that differ from the one before in more
    /// than the key.
    Table thinned(int everyNth, bool changesOnly) const;
    Table withColumns(const QStringList& keys, int firstRow = 0) const;
    /// Returns the given rows and columns in the given order. The result has no marked row.
    Table picked(const std::vector<int>& rows, const std::vector<int>& columnIndexes) const;
};

/// Indexes a list by the int that a CellSource is given, with a bounds check.
template <typename List>
const auto& rowOf(const List& list, int row) {
    return list.at(static_cast<size_t>(row));
}

} // namespace tower
