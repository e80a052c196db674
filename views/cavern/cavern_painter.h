#pragma once

#include "models/cavern/cavern.h"

#include <QImage>

namespace tower::cavern {

/// Paints some of the cells, each `side` pixels square. Tiles of fewer than four pixels get no pattern.
QImage paintCells(const Cavern& cavern, const QRect& cells, int side, bool marksReserved);

/// Returns the colour that marks what a pass reserved.
QColor reservationColor(Pass pass);

} // namespace tower::cavern
