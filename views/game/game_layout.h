#pragma once

#include <QWidget>

namespace tower {

/// Lays out a page with the game on the left and its controls on the right. If `below` is given, it goes in a panel
/// under the controls.
void layOutGame(QWidget* page, QWidget* game, QWidget* controls, QWidget* below);

} // namespace tower
