#include "views/game/map_view.h"

#include <QApplication>
#include <QWheelEvent>

#include <cmath>

namespace tower {
namespace {

constexpr QPointF cellMiddle(0.5, 0.5);
constexpr int mapMargin = 12;
constexpr qreal zoomPerWheelStep = 1.4;
constexpr qreal zoomPerKey = 2;

} // namespace

MapView::MapView(qreal largestCell) : m_largestCell(largestCell) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(180, 140);
}

void MapView::setGrid(QSize cells, QPoint chosenCell) {
    if (m_cells != cells) {
        m_cells = cells;
        m_zoom = 1;
    }
    const bool moved = m_chosen != chosenCell;
    m_chosen = chosenCell;
    const bool inView = QRectF(rect()).adjusted(8, 8, -8, -8).contains(pixelOf(chosenCell + cellMiddle));
    centreOn(moved && !inView ? chosenCell + cellMiddle : m_centre);
}

qreal MapView::scale() const {
    return m_zoom *
           std::min(qreal(width() - mapMargin) / m_cells.width(), qreal(height() - mapMargin) / m_cells.height());
}

QPointF MapView::pixelOf(QPointF world) const {
    return QRectF(rect()).center() + (world - m_centre) * scale();
}

QPointF MapView::worldAt(QPointF pixel) const {
    return m_centre + (pixel - QRectF(rect()).center()) / scale();
}

QRect MapView::visibleCells() const {
    return QRectF(worldAt({0, 0}), worldAt(rect().bottomRight())).toAlignedRect() & QRect({}, m_cells);
}

void MapView::centreOn(QPointF world) {
    // The centre is limited so that the view never pans past an edge of the grid.
    const auto limited = [this](qreal place, qreal cells, int pixels) {
        const qreal margin = std::min(cells, (pixels - mapMargin) / scale()) / 2;
        return std::clamp(place, margin, std::max(margin, cells - margin));
    };
    m_centre = {limited(world.x(), m_cells.width(), width()), limited(world.y(), m_cells.height(), height())};
    update();
}

void MapView::zoom(qreal factor, std::optional<QPointF> pixel) {
    const QPointF anchor = pixel ? worldAt(*pixel) : m_chosen.value_or(QPoint()) + cellMiddle;
    m_zoom = std::max(1.0, m_zoom * std::min(factor, m_largestCell / scale()));
    centreOn(pixel ? m_centre + anchor - worldAt(*pixel) : anchor);
}

void MapView::choose(QPoint cell) {
    if (m_chosen && QRect({}, m_cells).contains(cell)) {
        emit chosen(cell);
    }
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    centreOn(m_centre);
}

void MapView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(zoomPerWheelStep, event->angleDelta().y() / qreal(QWheelEvent::DefaultDeltasPerStep)),
         event->position());
}

void MapView::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->position();
    m_pressedCentre = m_centre;
    m_dragged = false;
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - m_pressedAt;
    m_dragged = m_dragged || moved.manhattanLength() >= QApplication::startDragDistance();
    if (m_dragged) {
        centreOn(m_pressedCentre - moved / scale());
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_dragged) {
        choose((worldAt(event->position()) - cellMiddle).toPoint());
    }
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint step(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                      int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    if (!step.isNull()) {
        choose(m_chosen.value_or(QPoint()) + step);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1 / zoomPerKey : zoomPerKey);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace tower
