#pragma once

#include "models/rulebook/rule_edits.h"

#include <QTableWidget>

namespace tower {

/// The rows of a list rule to type into, with an empty one at the end for a new row.
class ListGrid : public QTableWidget {
public:
    ListGrid();

    void showList(const Rule& list, const ListCells& cells);
    /// Without the empty rows.
    ListCells cells() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace tower
