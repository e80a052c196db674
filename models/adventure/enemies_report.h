#pragma once

#include "models/adventure/enemy_rules.h"
#include "models/report/report.h"

namespace tower::adventure {

/// The Enemies pane: how far this player gets, and what waits at the distance that they ask about.
Report enemiesReport(const RulebookPtr& book, const AdventureInputs& inputs, const NumberFormat& format);

} // namespace tower::adventure
