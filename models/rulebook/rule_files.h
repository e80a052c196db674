#pragma once

#include "models/common/json.h"
#include "models/common/text_file.h"
#include "models/rulebook/rule.h"

#include <QDate>

namespace tower {

/// Format 2 added a rule's observations and the "Check as" choices.
inline constexpr int rulesFileFormat = 2;

/// The rules as they are read from the resources. Their formulas are not yet parsed.
struct BuiltInRules {
    std::vector<Rule> rules;
    QDate date;
};

BuiltInRules readBuiltInRules();

/// Applies a user's rules file.
void applyOverrides(std::vector<Rule>& rules, const Json& document);

/// Returns the file's "Check as" choices, an object of texts that the wiki check reads.
Json checkAsIn(const Json& document);

/// Wraps an object of overrides in a rules file.
Json rulesFileOf(Json overrides);

/// Returns the rules file with a space after each ambiguous comma, since the release that saved it read the comma
/// as a separator. `warn`, if given, is called for each rule that had one.
Json withSavedCommasSpaced(const Json& document, const Warn& warn);
/// Drops the overrides of rules that an earlier release had, which index.json lists with their values. A formula
/// that calls such a rule gets its value instead.
Json withoutDeletedRules(const Json& document, const Warn& warn);

/// Returns the rule's value as a rules file would give it.
Json valueAsJson(const Rule& rule);

InputError unknownRule(const QString& id, const std::vector<Rule>& rules);

} // namespace tower
