#pragma once

#include "models/report/table_model.h"

#include <QTableView>

namespace tower {

struct CellEdit {
    /// The id of the row's key.
    QString row;
    QString key;
    QString title;
    QString text;
};

using CellEditor = std::function<void(const CellEdit&)>;

/// Shows a Table. It sorts by any column, and copies its selection for a spreadsheet.
class TableView : public QTableView {
    Q_OBJECT

public:
    TableView();

    /// Keeps the current cell where the new table has it too.
    void setTable(Table table, const NumberFormat& format);
    /// Lets the editable columns be typed into.
    void setEditor(const CellEditor& editor);
    const TableModel& tableModel() const { return *m_model; }
    std::optional<int> currentTableRow() const;
    void selectCell(int tableRow, int column);

    /// For as many rows, or all if it has fewer, and a scroll bar.
    int heightForRows(int most) const;
    void copyAll() const;

signals:
    void cellSelected();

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

    void copySelection() const;
    void sortBy(int column);
    void measureColumns();
    void fitColumns();
    void centreCurrent();

    TableModel* m_model;
    DecimalMark m_mark = DecimalMark::Point;
    std::vector<ColumnWidth> m_widths;
};

} // namespace tower
