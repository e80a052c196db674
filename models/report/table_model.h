#pragma once

#include "models/report/table.h"

#include <QAbstractTableModel>

namespace tower {

/// Presents a Table to Qt's item views, in the table's own order. TableProxy sorts and filters it.
///
/// The model never changes its table. An edit is only announced by `edited`; whoever owns the inputs applies it
/// and calls setTable with the new result. A yes/no cell is edited through Qt::CheckStateRole, and any other cell
/// through Qt::EditRole.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        /// True in the row that the table highlights, such as the best one.
        MarkedRole = Qt::UserRole,
        /// True for a cell that has no value.
        MissingRole,
        /// The cell's Rating against the pinned inputs, as an int.
        RatingRole,
        /// A colour to show before the text, as 0xRRGGBB.
        SwatchRole,
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// A table with the same columns and number of rows causes no reset, so views keep their selection.
    void setTable(Table table, const NumberFormat& format);
    const Table& table() const { return m_table; }
    /// While this is off, as it is at first, even the columns that are marked as editable are read-only.
    void setEditable(bool isEditable) { m_isEditable = isEditable; }
    bool isEditable() const { return m_isEditable; }
    /// Returns the few cell texts with the most characters, since measuring every cell of a column is too slow.
    QStringList longestTexts(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// The text is what the user typed, or "true" or "false" for a yes/no cell.
    void edited(int row, int column, const QString& text);
    /// This comes before a reset after which the same column number means another column.
    void columnsAboutToBeReplaced();

private:
    Qt::Alignment alignment(int column) const;

    Table m_table;
    NumberFormat m_format;
    /// These two have an entry for each column. They are cached because each takes a pass over the column's cells.
    std::vector<bool> m_isText;
    std::vector<NumberFormat> m_formats;
    bool m_isEditable = false;
};

} // namespace tower
