#pragma once

#include "models/report/table_model.h"

#include <QSortFilterProxyModel>

namespace tower {

/// Sorts and filters a TableModel. It compares the cells' values and not their texts, so 900K comes before 2M.
///
/// A "table row" is a row of the Table, and a "view row" is a position in the sorted and filtered list. If the
/// costs 30, 10, 20 are sorted upwards, view row 0 is table row 1.
class TableProxy : public QSortFilterProxyModel {
public:
    using RowFilter = std::function<bool(int tableRow)>;

    /// The source becomes the proxy's parent. The sorting lasts until the source gets other columns.
    explicit TableProxy(TableModel* source);

    /// Shows only the rows that the filter accepts. An empty filter accepts all.
    void setRowFilter(RowFilter filter);

    int tableRow(int viewRow) const;
    /// Returns an invalid index if the row is filtered out.
    QModelIndex indexOf(int tableRow, int column) const;
    /// These return the table as it is shown, or the given part of it.
    Table shown() const;
    Table shown(const std::vector<int>& viewRows, const std::vector<int>& columns) const;

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;
    bool filterAcceptsRow(int tableRow, const QModelIndex& parent) const override;

private:
    const TableModel* m_source;
    RowFilter m_filter;
};

} // namespace tower
