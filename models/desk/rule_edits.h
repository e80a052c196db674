// Changing one rule at a time. Each edit gives a new, fully checked rulebook, or throws InputError.
#pragma once

#include "models/rulebook/rulebook.h"

namespace tower {

/// A formula as it is; a list as JSON with one row a line.
QString editableText(const Rule& rule);

/// Keeps only what differs from the built-in rule, so entering the built-in value is a revert.
RulebookPtr withRuleEdited(const Rulebook& book, const QString& id, const QString& text);
/// Sets a formula, or changes and adds the given rows of a list, and records where that came from.
RulebookPtr withRuleAmended(const Rulebook& book, const QString& id, const Json& value, const Provenance& origin);
RulebookPtr withRuleReverted(const Rulebook& book, const QString& id);

/// The overrides in force, as a rules file.
Json overridesFile(const Rulebook& book);

} // namespace tower
