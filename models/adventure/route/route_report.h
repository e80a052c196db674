#pragma once

#include "models/adventure/adventure_inputs.h"
#include "models/report/advice.h"
#include "models/rulebook/rulebook.h"

namespace tower::adventure {

using AdventureAdvice = Advice<AdventureInputs>;

/// Builds the Plan page: what to buy, what to save for, and the itineraries.
AdventureAdvice routeReport(const RulebookPtr& book, const AdventureInputs& inputs, const NumberFormat& format);
/// Adds the plan's first cards to another page.
void addBuyingAdvice(AdventureAdvice& page, const RulebookPtr& book, const AdventureInputs& inputs,
                     const NumberFormat& format);

} // namespace tower::adventure
