#pragma once

#include <QWidget>

namespace tower {

/// A grid of cells that can be panned and zoomed, with one cell chosen by a click or the arrow keys.
class MapView : public QWidget {
    Q_OBJECT

public:
    /// Zooms by a factor, and keeps the point under `pixel` in place. Without a pixel, it centres on the chosen
    /// cell.
    void zoom(qreal factor, std::optional<QPointF> pixel = std::nullopt);
    /// Converts a point in cells to a point in the widget.
    QPointF pixelOf(QPointF world) const;

signals:
    void chosen(QPoint cell);

protected:
    /// Zooming in stops when a cell is `largestCell` pixels wide.
    explicit MapView(qreal largestCell);

    /// Sets the grid's size and the chosen cell, and scrolls a newly chosen cell into view. A new size resets the
    /// zoom.
    void setGrid(QSize cells, QPoint chosenCell);
    /// Returns the width of a cell in pixels.
    qreal scale() const;
    QRect visibleCells() const;

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF worldAt(QPointF pixel) const;
    void centreOn(QPointF world);
    void choose(QPoint cell);

    qreal m_largestCell;
    QSize m_cells{1, 1};
    std::optional<QPoint> m_chosen;
    /// At 1, the whole grid fits the widget.
    qreal m_zoom = 1;
    /// This is the point, in cells, that is shown in the middle of the widget.
    QPointF m_centre;
    QPointF m_pressedAt;
    QPointF m_pressedCentre;
    bool m_dragged = false;
};

} // namespace tower
