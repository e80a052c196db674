// These functions reprint the figures in text that we have written ourselves.
#pragma once

#include "models/formula/notation.h"

namespace tower {

/// Shortens each figure of more than six digits in a step of a formula: "18432100000 / 2" gives "18.43B / 2". Full
/// notation leaves the step as it is.
QString withShortFigures(const QString& step, Notation notation);

/// Short notation turns scientific beyond its last suffix. If it has done so in any of these texts, their other
/// figures follow, so that 19.63Qa does not stand beside 1.2e21.
void useOneNotation(std::initializer_list<QString*> texts, const NumberFormat& format);

} // namespace tower
