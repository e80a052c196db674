#include "models/report/table.h"

#include <algorithm>
#include <memory>
#include <numeric>
#include <stdexcept>

namespace tower {
namespace {

/// The list has an item for each row, or none at all.
template <typename List>
List itemsAt(const List& list, const std::vector<int>& rows) {
    List items;
    if (!list.empty()) {
        for (const int row : rows) {
            items.push_back(list.at(static_cast<typename List::size_type>(row)));
        }
    }
    return items;
}

Column columnPart(const Column& whole, const std::shared_ptr<const std::vector<int>>& rows) {
    // Copying the whole column first would cost too much for each part of a long table. The binding names every
    // member, so a new one does not compile until it is handled here.
    const auto& [key, title, unit, cells, source, isEditable, changesEveryRow, better, ratings, isPersonal] = whole;
    Column part{key,        title,           unit,   itemsAt(cells, *rows),   {},
                isEditable, changesEveryRow, better, itemsAt(ratings, *rows), isPersonal};
    if (source) {
        part.source = [wholeSource = source, rows](int row, Why why) {
            return wholeSource(rowOf(*rows, row), why);
        };
    }
    return part;
}

} // namespace

NumberFormat Column::uniform(const NumberFormat& format) const {
    // This is 999.9Qi, the largest figure that short notation prints with a suffix.
    static const Number beyondSuffixes = Number::fromDigits("9999", 17);
    const bool isBeyond = format.notation() == Notation::Short && unit != Unit::Seconds && unit != Unit::Wait &&
                          std::ranges::any_of(cells, [](const Cell& cell) {
                              const auto* value = std::get_if<Number>(&cell);
                              return value && *value > beyondSuffixes;
                          });
    return isBeyond ? format.with(Notation::Scientific) : format;
}

bool Column::isText() const {
    return std::any_of(cells.begin(), cells.end(),
                       [](const Cell& cell) { return std::holds_alternative<Label>(cell); });
}

void Table::add(const QString& key, const QString& heading, const CellSource& source, Unit unit) {
    Column added{key, heading, unit, {}, source};
    added.cells.reserve(static_cast<size_t>(rowCount));
    for (int row = 0; row < rowCount; ++row) {
        added.cells.push_back(source(row, nullptr));
    }
    columns.push_back(std::move(added));
}

void Table::addCounter(const QString& key, const QString& heading, qint64 first) {
    add(key, heading, [first](int row, Why) -> Cell { return first + row; });
}

void Table::prefer(Better better, const QStringList& keys) {
    for (Column& each : columns) {
        if (keys.contains(each.key)) {
            each.better = better;
        }
    }
}

void Table::markPrices(const QStringList& keys) {
    prefer(Better::Lower, keys);
    for (Column& each : columns) {
        if (keys.contains(each.key)) {
            each.unit = Unit::Price;
        }
    }
}

void Table::markPersonal(const QStringList& keys) {
    for (Column& each : columns) {
        each.isPersonal |= keys.contains(each.key);
    }
}

void Table::summarise(int row) {
    for (const Column& source : columns) {
        summary.push_back({source.key, source.title, source.at(row), source.unit});
    }
}

const Column* Table::find(const QString& key) const {
    const auto found = std::find_if(columns.begin(), columns.end(), [&](const Column& c) { return c.key == key; });
    return found == columns.end() ? nullptr : &*found;
}

int Table::indexOf(const QString& key) const {
    return static_cast<int>(&column(key) - columns.data());
}

const Column& Table::column(const QString& key) const {
    if (const Column* found = find(key)) {
        return *found;
    }
    throw std::out_of_range("no column " + key.toStdString());
}

std::optional<Derivation> Table::explain(int row, int column) const {
    const CellSource& source = columns.at(static_cast<size_t>(column)).source;
    return source ? conclusionOf(recorded([&](Why why) { source(row, why); })) : std::nullopt;
}

QString Table::shown(const QString& key, int row, const NumberFormat& format) const {
    const Column& source = column(key);
    return shownText(source.at(row), source.unit, format);
}

QString Table::shownSummary(const QString& key, const NumberFormat& format) const {
    const auto field =
        std::find_if(summary.begin(), summary.end(), [&](const SummaryField& f) { return f.key == key; });
    return field == summary.end() ? QString() : shownText(field->value, field->unit, format);
}

std::function<void(Why)> Table::reasonsFor(const QString& key, int row) const {
    return [source = column(key).source, row](Why why) { source(row, why); };
}

QString Table::rowName(int row, const NumberFormat& format) const {
    const Column& first = keyColumn();
    const QString text = shownText(first.at(row), first.unit, format);
    return first.isText() ? text : first.title + ": " + text;
}

std::vector<int> Table::allRows() const {
    std::vector<int> rows(static_cast<size_t>(rowCount));
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

Table Table::thinned(int everyNth, bool changesOnly) const {
    std::vector<int> rows;
    for (int row = 0; row < rowCount; row += everyNth) {
        const auto changes = [&](const Column& each) {
            const QString now = dataText(each.at(row));
            // A label that becomes empty, as on the row after an unlock, does not count as a change.
            return &each != &keyColumn() && !each.changesEveryRow && now != dataText(each.at(row - everyNth)) &&
                   !(now.isEmpty() && std::holds_alternative<Label>(each.at(row)));
        };
        if (!changesOnly || row == 0 || std::any_of(columns.begin(), columns.end(), changes)) {
            rows.push_back(row);
        }
    }
    std::vector<int> indexes(columns.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    return picked(rows, indexes);
}

Table Table::withColumns(const QStringList& keys, int firstRow) const {
    std::vector<int> indexes;
    for (const QString& key : keys) {
        indexes.push_back(indexOf(key));
    }
    std::vector<int> rows = allRows();
    rows.erase(rows.begin(), rows.begin() + std::min(firstRow, rowCount));
    return picked(rows, indexes);
}

Table Table::picked(const std::vector<int>& rows, const std::vector<int>& columnIndexes) const {
    Table part{name, title, static_cast<int>(rows.size()), {}, summary, notes, {}, {}, caption};
    part.rowIds = itemsAt(rowIds, rows);
    part.verdictKeys = verdictKeys;
    const auto sharedRows = std::make_shared<const std::vector<int>>(rows);
    for (const int index : columnIndexes) {
        part.columns.push_back(columnPart(rowOf(columns, index), sharedRows));
    }
    if (part.find(rowKey)) {
        part.rowKey = rowKey;
    }
    return part;
}

} // namespace tower
