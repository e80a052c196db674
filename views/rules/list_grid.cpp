#include "views/rules/list_grid.h"

#include "models/common/text.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace tower {

ListGrid::ListGrid() {
    setAccessibleName(RulesText::tr("The rule's rows"));
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setStretchLastSection(true);
    connect(this, &QTableWidget::cellChanged, this,
            [this](int row) { setRowCount(std::max(rowCount(), row + 2)); });
}

void ListGrid::showList(const Rule& list, const ListCells& cells) {
    const QSignalBlocker quiet(this);
    clear();
    setRowCount(static_cast<int>(cells.size()) + 1);
    setColumnCount(static_cast<int>(list.columns.size()));
    for (int column = 0; column < columnCount(); ++column) {
        const ListColumn& field = list.columns.at(static_cast<size_t>(column));
        auto* heading = new QTableWidgetItem(field.title());
        heading->setToolTip(RulesText::tr("In a rules file: %1").arg(field.name));
        setHorizontalHeaderItem(column, heading);
    }
    const auto builtInRows = std::ssize(Rulebook::builtIn()->rule(list.id).rows);
    for (int row = 0; row < cells.size(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            auto* cell = new QTableWidgetItem(cells[row][column]);
            // The first column identifies a row, so it is read-only in the built-in rows.
            cell->setFlags(column == 0 && row < builtInRows ? cell->flags() & ~Qt::ItemIsEditable : cell->flags());
            setItem(row, column, cell);
        }
    }
    resizeColumnsToContents();
    for (int column = 0; column < columnCount(); ++column) {
        constexpr int padding = 10;
        setColumnWidth(column, columnWidth(column) + padding);
    }
}

ListCells ListGrid::cells() const {
    ListCells all;
    for (int row = 0; row < rowCount(); ++row) {
        QStringList texts;
        for (int column = 0; column < columnCount(); ++column) {
            texts += item(row, column) ? item(row, column)->text().trimmed() : QString();
        }
        if (!texts.join("").isEmpty()) {
            all += texts;
        }
    }
    return all;
}

void ListGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Delete) {
        QTableWidget::keyPressEvent(event);
        return;
    }
    for (QTableWidgetItem* cell : selectedItems()) {
        if (cell->flags().testFlag(Qt::ItemIsEditable)) {
            cell->setText({});
        }
    }
}

} // namespace tower
