#pragma once

#include <QWidget>

namespace tower {

/// Puts the widgets inside `root` in the tab order as their layouts show them.
/// Qt's own tab order is the order of creation, which is wrong for widgets that are built on demand.
void orderTabsByLayout(QWidget& root);

} // namespace tower
