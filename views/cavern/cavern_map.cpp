#include "views/cavern/cavern_map.h"

#include "models/common/text.h"
#include "views/cavern/cavern_painter.h"
#include "views/game/game_ground.h"

#include <cmath>

namespace tower::cavern {

CavernMap::CavernMap() : MapView(48) {
    setAccessibleName(CavernText::tr("Cavern"));
    setToolTip(
        CavernText::tr("Click a tile, drag to pan, and zoom with the wheel. Or use the arrow keys, + and -."));
}

void CavernMap::present(const Cavern& cavern, QPoint chosenCell, bool marksReserved) {
    m_cavern = &cavern;
    m_chosenCell = chosenCell;
    m_marksReserved = marksReserved;
    setGrid(cavern.bounds().size(), chosenCell);
}

void CavernMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintGround(painter, rect());
    const QRect cells = visibleCells();
    if (!m_cavern || cells.isEmpty()) {
        return;
    }
    constexpr int largestStamp = 96;
    const int side = std::min(largestStamp, static_cast<int>(std::ceil(scale() * devicePixelRatioF())));
    painter.setClipRect(rect().adjusted(5, 5, -5, -5));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const auto boxOf = [this](const QRect& area) {
        return QRectF(pixelOf(area.topLeft()), QSizeF(area.size()) * scale());
    };
    painter.drawImage(boxOf(cells), paintCells(*m_cavern, cells, side, m_marksReserved));
    painter.setBrush(Qt::NoBrush);
    if (const Placed* reserver = m_cavern->reserverOf(m_chosenCell); reserver && reserver->pass == Pass::Elements) {
        painter.setPen(QPen(board::ink, 1, Qt::DashLine));
        painter.drawRect(boxOf(reserver->area));
    }
    painter.setPen(QPen(hasFocus() ? board::ink : QColor(0xFF4F9F), 2));
    painter.drawRect(boxOf({m_chosenCell, m_chosenCell}).adjusted(-2, -2, 2, 2));
}

} // namespace tower::cavern
