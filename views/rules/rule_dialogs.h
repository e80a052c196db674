#pragma once

#include "models/rulebook/rule_edits.h"
#include "views/state/active_rules.h"

class QLineEdit;
class QWidget;

namespace tower {

/// Makes a field for where a figure comes from.
QLineEdit* makeSourceField(const QString& text = {});

/// Adds the rule, or changes the one with its id. Returns the id that it then has, or nothing if the user cancels.
std::optional<QString> editOwnRule(QWidget* parent, ActiveRules& rules, const OwnRule& offered);

/// Asks which rule should take the fitted formula, or whether it is a new rule, and what its source is. Returns the
/// rule's name, or nothing if the user cancels.
std::optional<QString> adoptFittedFormula(QWidget* parent, ActiveRules& rules, const OwnRule& fitted);

} // namespace tower
