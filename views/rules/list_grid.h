#pragma once

#include "models/rulebook/rule_edits.h"

#include <QTableWidget>

namespace tower {

/// Lets the user edit the rows of a list rule. An empty row at the end is for adding one.
class ListGrid : public QTableWidget {
public:
    ListGrid();

    void showList(const Rule& list, const ListCells& cells);
    /// Returns the texts of the cells, leaving out empty rows.
    ListCells cells() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace tower
