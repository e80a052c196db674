#pragma once

#include "models/common/json.h"
#include "models/common/text_file.h"
#include "models/rulebook/rule.h"

#include <QDate>

namespace tower {

inline constexpr int rulesFileFormat = 1;

/// Rules as read, their formulas not yet parsed.
struct BuiltInRules {
    std::vector<Rule> rules;
    QDate date;
};

BuiltInRules readBuiltInRules();

/// Applies a user's rules file.
void applyOverrides(std::vector<Rule>& rules, const Json& document);

/// A rules file around an object of overrides.
Json rulesFileOf(Json overrides);

/// The rules file with each ambiguous comma spelt as the separator that it was read as when it was saved. `warn`,
/// if given, hears of each rule that had one.
Json withSavedCommasSettled(const Json& document, const Warn& warn);

/// The rule's value as a rules file would give it.
Json valueAsJson(const Rule& rule);

InputError unknownRule(const QString& id, const std::vector<Rule>& rules);

} // namespace tower
