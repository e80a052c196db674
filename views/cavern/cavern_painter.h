#pragma once

#include "models/cavern/cavern.h"

#include <QImage>

namespace tower::cavern {

/// Some of the cells, each `side` pixels square. Tiles get their patterns from four pixels on.
QImage paintCells(const Cavern& cavern, const QRect& cells, int side, bool marksReserved);

/// The colour that marks what a pass reserved.
QColor reservationColor(Pass pass);

} // namespace tower::cavern
