#pragma once

#include "models/adventure/route/route_report.h"

namespace tower::adventure {

/// Builds the Enemies pane's report: how far this player gets, the enemies at one distance, and what to buy.
AdventureAdvice enemiesReport(const RulebookPtr& book, const AdventureInputs& inputs, const NumberFormat& format);
/// Returns the first distance whose rooms cost the player hearts.
int firstCostlyDistance(const RulebookPtr& book, const AdventureInputs& inputs);
/// Returns the distance that the player asks about, or else that one.
int distanceInView(const RulebookPtr& book, const AdventureInputs& inputs);

} // namespace tower::adventure
