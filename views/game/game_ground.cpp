#include "views/game/game_ground.h"

namespace tower {

void paintGround(QPainter& painter, const QRect& area) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(board::ground.lighter(240));
    painter.setBrush(board::ground);
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
}

} // namespace tower
