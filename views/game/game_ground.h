#pragma once

#include <QPainter>

namespace tower {

/// The games are drawn on a dark ground in both themes.
namespace board {
inline const QColor ground(0x14101D);
inline const QColor ink(0xF3EFFA);
inline const QColor dim(0xB6AEC6);
inline const QColor good(0x62D394);
inline const QColor caution(0xFFC247);
inline const QColor danger(0xFF6B6B);
} // namespace board

void paintGround(QPainter& painter, const QRect& area);

} // namespace tower
