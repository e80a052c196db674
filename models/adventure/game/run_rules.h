// A run keeps the rules that it began under, so that an edit or an upgrade cannot change a world in mid-game. Its
// file holds them as the overrides of a rules file: every rule of Adventure and the Arcade, and every rule that
// those call.
#pragma once

#include "models/rulebook/rulebook.h"

namespace tower::adventure {

/// Returns the "rules" object of a saved run.
Json runRulesToJson(const Rulebook& book);

/// Returns the rulebook for such an object. That is `current` itself if it has the same rules.
RulebookPtr runRulesFromJson(const Json& rules, const RulebookPtr& current);

/// Returns the ids of the run's rules that `current` lacks or gives another value.
QStringList differingRunRules(const Rulebook& run, const Rulebook& current);

} // namespace tower::adventure
