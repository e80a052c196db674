#include "views/arcade/card_table.h"

#include "views/style/theme.h"

#include <QAccessible>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tower::arcade {
namespace {

bool isChecked(const QModelIndex& cell) {
    return cell.data(Qt::CheckStateRole).toInt() == Qt::Checked;
}

class CardDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& cell) const override {
        const Theme& theme = Theme::current();
        const QString text = cell.data().toString();
        const bool isName = cell.column() == CardModel::nameColumn;
        painter->save();
        if (cell.row() == CardModel::headingRow) {
            painter->setFont(scaledFont(0.8, QFont::Medium));
            painter->setPen(theme.accentText);
            painter->drawText(option.rect, isName ? Qt::AlignVCenter : Qt::AlignCenter, text);
        } else if (isName) {
            painter->setFont(scaledFont(0.95));
            painter->setPen(theme.text);
            painter->drawText(option.rect, Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, option.rect.width()));
        } else {
            paintTierBox(*painter, option, cell);
        }
        painter->restore();
    }

private:
    static void paintTierBox(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& cell) {
        // Each entry is a position in the theme's series colours, from the lowest tier up.
        static constexpr std::array<size_t, 6> tierColors{5, 3, 1, 4, 2, 0};
        const Theme& theme = Theme::current();
        const auto tier = static_cast<size_t>(cell.column() - 1);
        const QColor color = theme.series.at(tierColors.at(tier % tierColors.size()));
        const QRectF box = QRectF(option.rect).adjusted(2, 2, -2, -2);
        const bool isOwned = isChecked(cell);
        painter.setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter.setPen(QPen(theme.text, 2));
        } else {
            painter.setPen(isOwned ? color : theme.outline);
        }
        painter.setBrush(isOwned ? color : theme.subtle);
        painter.drawRoundedRect(box, 4, 4);
        if (cell.data(CardModel::differsFromPinnedRole).toBool()) {
            painter.setPen(QPen(theme.text, 1.2, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(box.adjusted(-1.5, -1.5, 1.5, 1.5), 5, 5);
        }
        if (isOwned) {
            painter.setFont(scaledFont(0.8, QFont::Bold));
            painter.setPen(theme.surface);
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, cell.data().toString());
        }
    }
};

} // namespace

CardTable::CardTable() : m_cards(new CardModel(this)) {
    setModel(m_cards);
    setItemDelegate(new CardDelegate(this));
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(0);
    }
    connect(m_cards, &CardModel::modelReset, this, [this] {
        fitCells();
        moveCursorTo(0, 0);
    });
}

void CardTable::setRowSlots(int rows) {
    m_rowSlots = rows;
    fitCells();
}

void CardTable::fitCells() {
    const int tiers = m_cards->columnCount() - 1;
    if (tiers < 1) {
        return;
    }
    // Wider boxes are easier to hit, but leave less of the row for the card's name.
    constexpr int widestBox = 30;
    constexpr double mostShareOfBoxes = 0.58;
    const int boxWidth = std::min(widestBox, qRound(viewport()->width() * mostShareOfBoxes / tiers));
    setColumnWidth(CardModel::nameColumn, viewport()->width() - tiers * boxWidth);
    for (int column = 1; column <= tiers; ++column) {
        setColumnWidth(column, boxWidth);
    }
    const auto topOf = [this](int row) { return viewport()->height() * row / m_rowSlots; };
    for (int row = 0; row < m_cards->rowCount(); ++row) {
        setRowHeight(row, topOf(row + 1) - topOf(row));
    }
}

void CardTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitCells();
}

void CardTable::moveCursorTo(int row, int column) {
    setCurrentIndex(m_cards->index(std::min(std::max(row, 1), m_cards->rowCount() - 1),
                                   std::min(std::max(column, 1), m_cards->columnCount() - 1)));
}

Qt::CheckState CardTable::toggle(const QModelIndex& cell) {
    const Qt::CheckState wanted = isChecked(cell) ? Qt::Unchecked : Qt::Checked;
    m_cards->setData(cell, wanted, Qt::CheckStateRole);
    // Qt reports only that the table changed, which does not make a screen reader speak the new state.
    if (QAccessible::isActive()) {
        QAccessibleTableInterface* table = QAccessible::queryAccessibleInterface(this)->tableInterface();
        if (QAccessibleInterface* spoken = table->cellAt(currentIndex().row(), currentIndex().column())) {
            QAccessible::State changed;
            changed.checked = true;
            QAccessibleStateChangeEvent change(spoken, changed);
            QAccessible::updateAccessibility(&change);
        }
    }
    return wanted;
}

void CardTable::toggleAtCursor(Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        toggle(currentIndex().siblingAtColumn(CardModel::nameColumn));
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        toggle(currentIndex().siblingAtRow(CardModel::headingRow));
    } else {
        toggle(currentIndex());
    }
}

void CardTable::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    const int column = currentIndex().column();
    switch (event->key()) {
    case Qt::Key_Space:
        toggleAtCursor(event->modifiers());
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        moveCursorTo(row, event->key() == Qt::Key_Left ? column - 1 : column + 1);
        break;
    case Qt::Key_Up:
    case Qt::Key_Down: {
        const int step = event->key() == Qt::Key_Up ? -1 : 1;
        if (row + step == CardModel::headingRow || row + step == m_cards->rowCount()) {
            emit cursorLeft(step);
        } else {
            moveCursorTo(row + step, column);
        }
        break;
    }
    default:
        event->ignore();
    }
}

bool CardTable::viewportEvent(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        // Qt passes an ignored event on to the parent widgets.
        event->ignore();
        return true;
    default:
        return QTableView::viewportEvent(event);
    }
}

} // namespace tower::arcade
