#pragma once

#include "models/formula/formula_text.h"
#include "models/rulebook/rulebook.h"

namespace tower::wiki {

/// Finds the numbers in a rule that a shape gives names to.
///
/// With the shape "base*growth^lvl", the rule "(3.5^lvl) * 100" has base = 100 and growth = 3.5. Brackets, spaces
/// and the order within a sum, a product, min or max do not matter. A rule of another shape has no named constants.
std::map<QString, NumberInText> namedConstants(const Rule& rule, const QString& shape);

} // namespace tower::wiki
