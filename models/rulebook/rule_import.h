// Importing a rules file adds its overrides to the user's own. Where both set the same formula, or the same field
// of a list's row, the file wins.
#pragma once

#include "models/rulebook/rulebook.h"

namespace tower {

/// A RuleChange describes what an import does to one rule.
struct RuleChange {
    QString name;
    /// These hold a formula, or the rows of a list that change. `before` is empty for what is new.
    QString before;
    QString after;
    /// This is true if the import replaces a value that the user set.
    bool replacesUsersValue = false;
};

/// Returns the rules in force with the file's overrides added. The file may call the user's own rules. Throws
/// InputError.
RulebookPtr withRulesImported(const Rulebook& book, const Json& file);

/// Lists the rules whose value, confidence or source differs, in the rulebook's order.
std::vector<RuleChange> ruleChanges(const Rulebook& before, const Rulebook& after);

} // namespace tower
