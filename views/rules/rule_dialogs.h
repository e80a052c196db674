#pragma once

#include "models/rulebook/rule_edits.h"
#include "views/state/active_rules.h"

class QWidget;

namespace tower {

/// Adds the rule, or changes the one with its id. Returns the id that it then has, or nothing if the user gave up.
std::optional<QString> editOwnRule(QWidget* parent, ActiveRules& rules, const OwnRule& offered);

/// Asks which rule the formula should become, a new one included, and from what source. Returns its name.
std::optional<QString> makeTheRule(QWidget* parent, ActiveRules& rules, const OwnRule& fitted);

} // namespace tower
