// Rows, columns and the panels that hold them.
#pragma once

#include <QBoxLayout>
#include <QFrame>

class QSplitter;

namespace tower {

/// Returns an empty frame that is painted as a rounded surface.
QFrame* makePanel();
/// These two become the layout of `owner`. With a null owner, the caller adds them to another layout.
QBoxLayout* makeColumn(QWidget* owner, int spacing, const QMargins& margins = {});
QBoxLayout* makeRow(QWidget* owner, int spacing, const QMargins& margins = {});
/// The user can drag the handle between the two parts, but cannot collapse them. `shares` is their first ratio.
QSplitter* makeSplitter(Qt::Orientation orientation, QWidget* first, QWidget* second, const QList<int>& shares,
                        int handleWidth);

} // namespace tower
