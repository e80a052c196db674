#pragma once

#include "models/arcade/card_model.h"

#include <QTableView>

namespace tower::arcade {

/// Shows one category's CardModel, stretched to the view's size, with each tier of a card as a coloured box.
///
/// The arrow keys move among the boxes. Space toggles one, Shift+Space its row and Ctrl+Space its column. Mouse
/// events are left to the CardGrid around it, because a drag may cross from one table into another.
class CardTable : public QTableView {
    Q_OBJECT

public:
    CardTable();

    CardModel& cards() const { return *m_cards; }
    /// Divides the height among this many rows, so that tables with fewer cards keep the row height of the others.
    void setRowSlots(int rows);
    /// Moves the keyboard's cursor to the box that is nearest to this cell.
    void moveCursorTo(int row, int column);
    /// Checks the cell, or unchecks it if it is fully checked. Returns the state that it asked for.
    Qt::CheckState toggle(const QModelIndex& cell);

signals:
    /// An arrow key would leave the table: upwards if `step` is -1, and downwards if it is 1.
    void cursorLeft(int step);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void fitCells();
    void toggleAtCursor(Qt::KeyboardModifiers modifiers);

    CardModel* m_cards;
    int m_rowSlots = 1;
};

} // namespace tower::arcade
