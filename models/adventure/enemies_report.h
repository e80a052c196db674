#pragma once

#include "models/adventure/enemy_rules.h"
#include "models/report/report.h"

namespace tower::adventure {

/// Builds the Enemies pane's report: how far this player gets, and the enemies at the distance that they ask about.
Report enemiesReport(const RulebookPtr& book, const AdventureInputs& inputs, const NumberFormat& format);

} // namespace tower::adventure
