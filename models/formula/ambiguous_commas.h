// In a formula a comma separates arguments, but many people write it as the decimal mark. Usually the wrong reading
// fails by itself: min(10,500) cannot mean min(10.5), which lacks an argument. Only a function that also works with
// one argument fewer has two readings. round(d*0,38) may mean round(d*0.38) or round(d*0, 38).
#pragma once

#include "models/formula/lexer.h"

namespace tower {

/// Throws InputError, showing both spellings, if a comma has two readings with different results.
void refuseAmbiguousComma(const QString& text, const std::vector<Token>& tokens);

/// Puts a space after each ambiguous comma, which makes it a separator. Earlier releases read saved formulas that
/// way. Text that cannot be tokenised comes back unchanged.
QString withAmbiguousCommasSpaced(QString text);

} // namespace tower
