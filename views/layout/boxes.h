// Rows, columns and the panels that hold them.
#pragma once

#include <QBoxLayout>
#include <QFrame>

namespace tower {

/// A rounded surface.
QFrame* makePanel();
QBoxLayout* makeColumn(QWidget* owner, int spacing, const QMargins& margins = {});
QBoxLayout* makeRow(QWidget* owner, int spacing, const QMargins& margins = {});

} // namespace tower
