#pragma once

#include <QPainter>

namespace tower {

/// These are the colours of the games, which have a dark background in both themes.
namespace board {
inline const QColor ground(0x14101D);
inline const QColor ink(0xF3EFFA);
inline const QColor dim(0xB6AEC6);
inline const QColor good(0x62D394);
inline const QColor caution(0xFFC247);
inline const QColor danger(0xFF6B6B);
} // namespace board

/// Paints that background as a rounded panel.
void paintGround(QPainter& painter, const QRect& area);

} // namespace tower
