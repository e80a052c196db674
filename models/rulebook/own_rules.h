#pragma once

#include "models/common/json.h"
#include "models/rulebook/rule.h"

namespace tower {

/// Reads the id, name and variables of a rule that a rules file adds under "my.". Throws InputError.
Rule declaredOwnRule(const QString& id, const Json& entry);

} // namespace tower
