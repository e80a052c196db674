#include "views/arcade/card_grid.h"

#include "models/arcade/cards_report.h"
#include "models/common/text.h"
#include "views/arcade/card_table.h"
#include "views/layout/boxes.h"
#include "views/layout/tab_order.h"
#include "views/style/skin.h"
#include "views/style/theme.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace tower::arcade {

/// Frames one category's table, under a line with the category's name and skill points.
class CardGrid::Panel final : public QFrame {
public:
    Panel() : m_table(new CardTable), m_column(makeColumn(this, 0, {10, 4, 7, 4})) {
        setSkin(*this, Skin::Panel);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setMouseTracking(true);
        m_column->addStretch(1);
        m_column->addWidget(m_table);
    }

    CardTable* table() const { return m_table; }

    /// Call this after the model has changed. The title line is as high as one of the table's rows.
    void refresh(int mostCards) {
        const int rows = mostCards + 1;
        m_column->setStretchFactor(m_table, rows);
        m_table->setRowSlots(rows);
        m_table->setAccessibleName(m_table->cards().categoryName());
        m_table->setAccessibleDescription(m_table->cards().pointsText());
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QFrame::paintEvent(event);
        const QRect title = m_column->itemAt(0)->geometry();
        const QString points = m_table->cards().pointsText();
        QPainter painter(this);
        painter.setFont(scaledFont(0.95, QFont::Bold));
        painter.setPen(Theme::current().accentText);
        painter.drawText(title.adjusted(0, 0, -3, 0), Qt::AlignVCenter | Qt::AlignRight, points);
        painter.setPen(Theme::current().text);
        const QFontMetrics metrics = painter.fontMetrics();
        const int nameWidth = title.width() - metrics.horizontalAdvance(points) - 8;
        painter.drawText(title, Qt::AlignVCenter,
                         metrics.elidedText(m_table->cards().categoryName(), Qt::ElideRight, nameWidth));
    }

private:
    CardTable* m_table;
    QBoxLayout* m_column;
};

CardGrid::CardGrid() : m_layout(new QGridLayout(this)) {
    setAccessibleName(ArcadeText::tr("Cards"));
    setMouseTracking(true);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(8);
}

void CardGrid::setCards(const ArcadeRulesPtr& rules, const CardSet& owned, const CardSet& pinned) {
    const auto categories = cardsByCategory(*rules);
    const bool needsNewPanels = categories.size() != m_panels.size();
    if (needsNewPanels) {
        rebuildPanels(static_cast<int>(categories.size()));
    }
    m_mostCards = 1;
    for (const auto& category : categories) {
        m_mostCards = std::max(m_mostCards, static_cast<int>(category.size()));
    }
    for (size_t index = 0; index < categories.size(); ++index) {
        m_panels[index]->table()->cards().setCards(rules, categories[index], owned, pinned);
        m_panels[index]->refresh(m_mostCards);
    }
    arrangePanels();
    if (needsNewPanels) {
        orderTabsByLayout(*window());
    }
}

void CardGrid::rebuildPanels(int count) {
    qDeleteAll(m_panels);
    m_panels.clear();
    m_panelColumns = 0;
    for (int index = 0; index < count; ++index) {
        CardTable* table = m_panels.emplace_back(new Panel)->table();
        table->setFocusPolicy(index == 0 ? Qt::StrongFocus : Qt::ClickFocus);
        connect(table, &CardTable::cursorLeft, this, [this, index](int step) { passCursor(index, step); });
        connect(&table->cards(), &CardModel::edited, this,
                [this](const CardSet& owned) { emit edited(owned, m_continuesDrag); });
    }
    m_tabStop = m_panels.empty() ? nullptr : m_panels.front()->table();
}

void CardGrid::arrangePanels() {
    constexpr int leastPanelWidthInLines = 15;
    constexpr int mostColumns = 3;
    constexpr int leastRowHeight = 17;
    constexpr int marginsAndGap = 18;
    const int count = static_cast<int>(m_panels.size());
    const int columns = std::clamp(width() / (leastPanelWidthInLines * fontMetrics().height()), 1, mostColumns);
    const int rows = std::max(1, (count + columns - 1) / columns);
    // Besides its cards, a panel has a title and a row of headings.
    setMinimumHeight(rows * ((m_mostCards + 2) * leastRowHeight + marginsAndGap));
    if (std::exchange(m_panelColumns, columns) == columns) {
        return;
    }
    for (int index = 0; index < count; ++index) {
        m_layout->removeWidget(rowOf(m_panels, index));
        m_layout->addWidget(rowOf(m_panels, index), index / columns, index % columns);
        rowOf(m_panels, index)->show();
    }
    for (int column = 0; column < mostColumns; ++column) {
        m_layout->setColumnStretch(column, column < columns ? 1 : 0);
    }
}

void CardGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrangePanels();
}

void CardGrid::focusTable(CardTable* table) {
    if (table != m_tabStop) {
        table->setFocusPolicy(Qt::StrongFocus);
        setTabOrder(m_tabStop, table);
        m_tabStop->setFocusPolicy(Qt::ClickFocus);
        m_tabStop = table;
    }
    table->setFocus();
}

void CardGrid::passCursor(int from, int step) {
    if (from + step < 0 || from + step >= std::ssize(m_panels)) {
        return;
    }
    CardTable* next = rowOf(m_panels, from + step)->table();
    const int column = rowOf(m_panels, from)->table()->currentIndex().column();
    next->moveCursorTo(step > 0 ? 1 : next->cards().rowCount() - 1, column);
    focusTable(next);
}

std::optional<CardGrid::Hit> CardGrid::cellAt(QPointF position) const {
    for (const Panel* panel : m_panels) {
        CardTable* table = panel->table();
        const QPoint inside = table->viewport()->mapFrom(this, position.toPoint());
        if (const QModelIndex cell = table->indexAt(inside);
            cell.isValid() && table->viewport()->rect().contains(inside)) {
            return Hit{table, cell};
        }
    }
    return std::nullopt;
}

void CardGrid::mousePressEvent(QMouseEvent* event) {
    m_drag.reset();
    const auto hit = cellAt(event->position());
    if (!hit || event->button() != Qt::LeftButton) {
        return;
    }
    hit->table->moveCursorTo(hit->cell.row(), hit->cell.column());
    focusTable(hit->table);
    m_drag = Drag{.state = hit->table->toggle(hit->cell),
                  .onHeadings = hit->cell.row() == CardModel::headingRow,
                  .onNames = hit->cell.column() == CardModel::nameColumn,
                  .lastPosition = event->position()};
}

void CardGrid::mouseMoveEvent(QMouseEvent* event) {
    setCursor(cellAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!m_drag || !event->buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    // A quick drag reports positions far apart. The line between them is walked in steps smaller than any cell.
    constexpr int stepPixels = 4;
    const QScopedValueRollback continues(m_continuesDrag, true);
    const QLineF path(std::exchange(m_drag->lastPosition, event->position()), event->position());
    const int steps = 1 + static_cast<int>(path.length()) / stepPixels;
    for (int step = 1; step <= steps; ++step) {
        const auto hit = cellAt(path.pointAt(qreal(step) / steps));
        if (hit && (hit->cell.row() == CardModel::headingRow) == m_drag->onHeadings &&
            (hit->cell.column() == CardModel::nameColumn) == m_drag->onNames) {
            hit->table->cards().setData(hit->cell, m_drag->state, Qt::CheckStateRole);
        }
    }
}

} // namespace tower::arcade
