#pragma once

#include "models/report/table.h"
#include "models/rulebook/rulebook.h"

class QMenu;

namespace tower {

class Chart;

/// Given the rulebook behind the table, a wikitable can have calls in its cells.
void addTableExports(QMenu& menu, const Table& table, const NumberFormat& format, const RulebookPtr& book = {});
/// If the chart is `oneOfSeveral`, its menu entries name it.
void addChartExports(QMenu& menu, Chart& chart, const QString& fileStem, bool oneOfSeveral);

} // namespace tower
