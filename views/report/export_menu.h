#pragma once

#include "models/report/report.h"
#include "models/rulebook/rulebook.h"
#include "views/inputs/input_bar.h"

class QMenu;

namespace tower {

/// Given the rulebook behind the table, a wikitable can have calls in its cells.
void addTableExports(QMenu& menu, const Table& table, const NumberFormat& format, const RulebookPtr& book = {});
void addChatExport(QMenu& menu, const InputSummary& inputs, const std::vector<Answer>& answers,
                   const Section& section, const NumberFormat& format);
void addChartExports(QMenu& menu, const InputSummary& inputs, const Section& section, const NumberFormat& format);

} // namespace tower
