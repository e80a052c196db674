#pragma once

#include "models/arcade/arcade_rules.h"

#include <QWidget>

namespace tower::arcade {

/// A panel for each category, with a row for each card and a mark for each tier. Arrows move, Space ticks.
class CardGrid : public QWidget {
    Q_OBJECT

public:
    CardGrid();

    /// Marks that differ from the pinned ones get a dashed ring.
    void setCards(ArcadeRulesPtr rules, const CardSet& owned, const CardSet& pinned);
    /// Cards count through the categories in order.
    QRectF markArea(int card, int tier) const;
    QRectF nameArea(int card) const;
    /// Of a tier; with tier -1, the one for all of the category.
    QRectF headingArea(int category, int tier) const;

signals:
    /// `continues` is true for the later marks of one drag.
    void marked(const arcade::CardSet& cards, bool continues);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Place {
        const Card* card;
        int category;
        int row;
    };

    int panelColumns() const;
    int panelRows() const;
    void fitHeight();
    QRectF panelArea(int category) const;
    QRectF lineArea(int category, int row) const;
    std::optional<QPoint> markAt(QPointF pixel) const;
    QRectF cellArea(int category, int row, int tier) const;
    /// Tiers across and cards down, as for the cursor.
    QRect columnsOf(int category, int tier) const;
    std::optional<QRect> marksAt(QPointF pixel) const;
    /// Fills them, or empties them if all are filled. Returns which.
    bool toggle(const QRect& marks);
    void fill(const QRect& marks, bool owned, bool continues);
    QString describe(QPoint mark) const;
    void paintPanel(QPainter& painter, int category) const;

    ArcadeRulesPtr m_rules;
    CardSet m_owned;
    CardSet m_pinned;
    std::vector<std::vector<const Card*>> m_categories;
    std::vector<Place> m_places;
    int m_longest = 1;
    /// Tier across, card down.
    QPoint m_cursor;
    /// What the drag in progress makes of the marks that it passes.
    std::optional<bool> m_painting;
    /// A drag that began on a mark takes only marks, and one that began on a name only names.
    QSize m_brush;
    QPointF m_dragged;
};

} // namespace tower::arcade
