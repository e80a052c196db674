// A run keeps the rules that it began under, so that an edit or an upgrade cannot change a world in mid-game. Its
// file holds them as the overrides of a rules file: every rule of Adventure and the Arcade, and every rule that
// those call.
#pragma once

#include "models/rulebook/rulebook.h"

namespace tower::adventure {

/// The "rules" object of a saved run.
Json runRulesToJson(const Rulebook& book);

/// The rulebook for such an object. It is `current` itself if that has the same rules.
RulebookPtr runRulesFromJson(const Json& rules, const RulebookPtr& current);

/// The ids of the run's rules that the rules in force lack, or give another value.
QStringList differingRunRules(const Rulebook& run, const Rulebook& current);

} // namespace tower::adventure
