#pragma once

#include "models/neutral/reports/neutral_tables.h"
#include "models/report/report.h"

namespace tower::neutral {

Report neutralReport(const RulebookPtr& book, const NeutralState& state, const NumberFormat& format);

} // namespace tower::neutral
