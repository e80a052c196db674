#pragma once

#include "models/report/table.h"

#include <QAbstractTableModel>

namespace tower {

/// Presents a Table, sorted by its raw values. Rows keep their identity through updates of the same shape.
class TableModel : public QAbstractTableModel {
public:
    enum Role { MarkedRole = Qt::UserRole, MissingRole, RatingRole, SwatchRole };

    using QAbstractTableModel::QAbstractTableModel;

    /// Gets the table's row, the column and the text of each edit. The table changes only through setTable.
    std::function<void(int row, const Column& column, const QString& text)> onEdit;

    void setTable(Table table, const NumberFormat& format);
    const Table& table() const { return m_table; }
    /// The table as it is shown now, or the given part of it.
    Table shown() const;
    Table shown(const std::vector<int>& viewRows, const std::vector<int>& columns) const;

    int tableRow(int viewRow) const { return m_order.at(static_cast<size_t>(viewRow)); }
    int viewRow(int tableRow) const;
    /// The cell text with the most characters, for sizing a column.
    QString longestText(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Column -1 restores the table's own order.
    void sort(int column, Qt::SortOrder order) override;
    int sortColumn() const { return m_sortColumn; }

private:
    std::vector<int> sortedOrder() const;
    void reorder();
    Qt::Alignment alignment(int column) const;

    Table m_table;
    NumberFormat m_format;
    std::vector<int> m_order;
    std::vector<bool> m_isText;
    std::vector<NumberFormat> m_formats;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace tower
