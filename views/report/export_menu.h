#pragma once

#include "models/report/table.h"

class QMenu;

namespace tower {

class Chart;

void addTableExports(QMenu& menu, const Table& table, const NumberFormat& format);
/// `oneOfSeveral` names the chart in the menu.
void addChartExports(QMenu& menu, Chart& chart, const QString& fileStem, bool oneOfSeveral);

} // namespace tower
