#pragma once

#include <QWidget>

namespace tower {

/// A game on the left, and beside it its controls over a panel with `below`, if there is one.
void layOutGame(QWidget* page, QWidget* game, QWidget* controls, QWidget* below);

} // namespace tower
