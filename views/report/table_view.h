#pragma once

#include "models/report/table_proxy.h"

#include <QTableView>

namespace tower {

/// What the user entered in one cell.
struct CellEdit {
    /// The row is named by its cell in the table's key column, as dataText() gives it.
    QString row;
    /// The key and the title are the column's.
    QString key;
    QString title;
    QString text;
};

/// Shows a Table through a TableModel and a TableProxy, which it owns and wires together. It sorts by any column,
/// and copies its selection for a spreadsheet.
class TableView : public QTableView {
    Q_OBJECT

public:
    TableView();

    /// Keeps the current cell where the new table has it too.
    void setTable(Table table, const NumberFormat& format);
    /// Lets the user edit the columns that are marked as editable. See cellEdited.
    void setEditable(bool isEditable) { m_model->setEditable(isEditable); }
    /// Keeps the first column to half of the width, so that a few long names do not push the rest out of view.
    void limitFirstColumn() { m_limitsFirstColumn = true; }
    void setRowFilter(TableProxy::RowFilter filter) { m_proxy->setRowFilter(std::move(filter)); }
    const TableModel& tableModel() const { return *m_model; }
    const TableProxy& proxy() const { return *m_proxy; }
    std::optional<int> currentTableRow() const;
    void selectCell(int tableRow, int column);

    /// Returns the height of the heading, a scroll bar and the rows, of which it counts from two to `most`.
    int heightForRows(int most) const;
    void copyAll() const;

signals:
    void cellSelected();
    /// This is emitted after the cell's editor has closed, so a slot may replace the table.
    void cellEdited(const tower::CellEdit& edit);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct ColumnWidth {
        int least = 0;
        bool isText = false;
    };

    void announceEdit(int tableRow, int column, const QString& text);
    void copySelection() const;
    void sortBy(int column);
    void measureColumns();
    void fitColumns();
    void centreCurrent();

    TableModel* m_model;
    TableProxy* m_proxy;
    DecimalMark m_mark = DecimalMark::Point;
    std::vector<ColumnWidth> m_widths;
    bool m_limitsFirstColumn = false;
};

} // namespace tower
