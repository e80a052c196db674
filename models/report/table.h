#pragma once

#include "models/report/cell.h"
#include "models/rulebook/derivation.h"

#include <functional>

namespace tower {

/// Computes one cell. Asked why, the same function records how, so a figure and its explanation cannot differ.
using CellSource = std::function<Cell(int row, Why why)>;

/// Of a figure against the pinned one.
enum class Rating { None, Better, Worse };
enum class Better { Neither, Higher, Lower };

struct Column {
    /// The field's name in JSON and CSV.
    QString key;
    QString title;
    Unit unit = Unit::Plain;
    std::vector<Cell> cells;
    CellSource source;
    /// In the window, where the sheet has an editor.
    bool isEditable = false;
    /// It differs on every row, so that is no news.
    bool drifts = false;
    Better better = Better::Neither;
    /// One for each row, in a column of changes.
    std::vector<Rating> ratings = {};
    /// It follows from the player's own figures, so a wiki has no use for it.
    bool isPersonal = false;

    const Cell& at(int row) const { return cells.at(static_cast<size_t>(row)); }
    bool isText() const;
    /// The format, or scientific notation if some of its figures are beyond the last suffix.
    NumberFormat uniform(const NumberFormat& format) const;
};

struct SummaryField {
    QString key;
    QString title;
    Cell value;
    Unit unit = Unit::Plain;
};

inline constexpr QLatin1String notesKey("notes");

/// The one value behind a pane's table, its chart, every export and the command line.
struct Table {
    /// A stem for file names.
    QString name;
    QString title;
    int rowCount = 0;
    std::vector<Column> columns = {};
    std::vector<SummaryField> summary = {};
    /// Caveats that belong beside the figures.
    QStringList notes = {};
    /// The column that tells the rows apart; the first if this is empty.
    QString rowKey = {};
    /// The row that stands out, such as the best one.
    std::optional<int> markedRow = {};
    /// For where the table stands alone, if its title says too little there.
    QString caption = {};
    /// For Compare, where no one column tells the rows apart.
    QStringList rowIds = {};
    /// The summary fields without which the rows would mislead, such as whether a target is reached; `notesKey`
    /// stands for the notes. CSV and TSV, which have no place for a summary, repeat them on every row.
    QStringList verdictKeys = {};

    /// The source is kept for explain(), so it must own what it uses.
    void add(const QString& key, const QString& heading, const CellSource& source, Unit unit = Unit::Plain);
    /// A cell for each entry, with nothing to explain. The table may outlive the entries.
    template <typename Entries, typename CellOf>
    void addPlain(const QString& key, const QString& heading, const Entries& entries, const CellOf& cellOf) {
        Column& added = columns.emplace_back(Column{key, heading, Unit::Plain, {}, {}});
        for (const auto& entry : entries) {
            added.cells.emplace_back(std::invoke(cellOf, entry));
        }
    }
    /// A column that counts up from `first`.
    void addCounter(const QString& key, const QString& heading, qint64 first = 0);
    /// Which way is better in those of the columns that the table has.
    void prefer(Better better, const QStringList& keys);
    /// Those of the columns that the table has are prices to pay: never rounded down, and better when lower.
    void markPrices(const QStringList& keys);
    void markPersonal(const QStringList& keys);
    void summarise(int row);

    const Column* find(const QString& key) const;
    /// These two throw std::out_of_range if there is no such column.
    int indexOf(const QString& key) const;
    const Column& column(const QString& key) const;
    const Cell& at(int row, int column) const { return columns.at(static_cast<size_t>(column)).at(row); }
    /// Empty for a cell that nothing is derived for, such as a name.
    std::optional<Derivation> explain(int row, int column) const;
    const Column& keyColumn() const { return rowKey.isEmpty() ? columns.front() : column(rowKey); }
    QString shown(const QString& key, int row, const NumberFormat& format) const;
    QString shownSummary(const QString& key, const NumberFormat& format) const;
    /// A factor in the summary, without its sign, for a sentence.
    QString summaryRatio(const QString& key, const NumberFormat& format) const {
        return shownSummary(key, format).remove(u'×');
    }
    /// For an answer that rests on one cell.
    std::function<void(Why)> reasonsFor(const QString& key, int row) const;
    /// Such as "Distance: 83".
    QString rowName(int row, const NumberFormat& format) const;
    std::vector<int> allRows() const;
    /// Of every nth row, all or only those in which something but the key differs from the one before.
    Table thinned(int everyNth, bool changesOnly) const;
    Table withColumns(const QStringList& keys, int firstRow = 0) const;
    /// The given rows and columns in the given order. No row of it is marked.
    Table picked(const std::vector<int>& rows, const std::vector<int>& columnIndexes) const;
};

/// For a CellSource over a list.
template <typename List>
const auto& rowOf(const List& list, int row) {
    return list.at(static_cast<size_t>(row));
}

} // namespace tower
