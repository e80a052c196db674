#pragma once

#include "models/arcade/arcade_rules.h"

#include <QWidget>

namespace tower {

/// A panel for each category, with a row for each card and a mark for each tier. Arrows move, Space ticks.
class CardGrid : public QWidget {
    Q_OBJECT

public:
    CardGrid();

    /// Marks that differ from the pinned ones get a dashed ring.
    void setCards(ArcadeRulesPtr rules, const CardSet& owned, const CardSet& pinned);
    /// Cards count through the categories in order.
    QRectF markArea(int card, int tier) const;

signals:
    void toggled(const QString& card, int tier);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Place {
        const Card* card;
        int category;
        int row;
    };

    int panelRows() const { return (static_cast<int>(m_categories.size()) + 2) / 3; }
    QRectF panelArea(int category) const;
    QRectF lineArea(int category, int row) const;
    std::optional<QPoint> markAt(QPointF pixel) const;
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
};

} // namespace tower
