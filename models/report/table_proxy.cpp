#include "models/report/table_proxy.h"

#include <numeric>

namespace tower {
namespace {

std::vector<int> firstIndexes(int count) {
    std::vector<int> indexes(static_cast<size_t>(count));
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

} // namespace

TableProxy::TableProxy(TableModel* source) : QSortFilterProxyModel(source), m_source(source) {
    setSourceModel(source);
    connect(source, &TableModel::columnsAboutToBeReplaced, this, [this] { sort(-1); });
}

void TableProxy::setRowFilter(RowFilter filter) {
    m_filter = std::move(filter);
    // Qt's own way to refilter inserts rows after their equals, so ties would leave the table's order.
    invalidate();
}

int TableProxy::tableRow(int viewRow) const {
    return mapToSource(index(viewRow, 0)).row();
}

QModelIndex TableProxy::indexOf(int tableRow, int column) const {
    return mapFromSource(m_source->index(tableRow, column));
}

Table TableProxy::shown() const {
    return shown(firstIndexes(rowCount()), firstIndexes(columnCount()));
}

Table TableProxy::shown(const std::vector<int>& viewRows, const std::vector<int>& columns) const {
    std::vector<int> tableRows;
    tableRows.reserve(viewRows.size());
    for (const int viewRow : viewRows) {
        tableRows.push_back(tableRow(viewRow));
    }
    return m_source->table().picked(tableRows, columns);
}

bool TableProxy::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const Table& table = m_source->table();
    return sortsBefore(table.at(left.row(), left.column()), table.at(right.row(), right.column()));
}

bool TableProxy::filterAcceptsRow(int tableRow, const QModelIndex& /*parent*/) const {
    return !m_filter || m_filter(tableRow);
}

} // namespace tower
