#pragma once

#include <QWidget>

namespace tower {

/// A grid of cells that can be panned and zoomed, with one cell chosen by a click or the arrow keys.
class MapView : public QWidget {
    Q_OBJECT

public:
    /// By a factor, keeping the point under `pixel` in place; without one, towards the chosen cell.
    void zoom(qreal factor, std::optional<QPointF> pixel = std::nullopt);
    QPointF pixelOf(QPointF world) const;

signals:
    void chosen(QPoint cell);

protected:
    /// Zooming in ends where a cell has this many pixels.
    explicit MapView(qreal largestCell);

    /// Brings a newly chosen cell into view.
    void setGrid(QSize cells, QPoint chosenCell);
    /// Pixels for each cell.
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
    qreal m_zoom = 1;
    QPointF m_centre;
    QPointF m_pressedAt;
    QPointF m_pressedCentre;
    bool m_dragged = false;
};

} // namespace tower
