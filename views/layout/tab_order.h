#pragma once

#include <QWidget>

namespace tower {

/// Puts the widgets inside `root` in the tab order as their layouts show them.
/// Qt goes by creation, and we build many late.
void orderTabsByLayout(QWidget& root);

} // namespace tower
