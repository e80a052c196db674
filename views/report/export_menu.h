#pragma once

#include "models/report/table.h"

class QMenu;

namespace tower {

class Chart;

void addTableExports(QMenu& menu, const Table& table, const NumberFormat& format);
/// If the chart is `oneOfSeveral`, its menu entries name it.
void addChartExports(QMenu& menu, Chart& chart, const QString& fileStem, bool oneOfSeveral);

} // namespace tower
