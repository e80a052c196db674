#pragma once

#include "models/rulebook/rulebook.h"

namespace tower {

void requireNoCircle(const Rulebook& book);

/// Evaluates every rule that an override reaches over its domain, so that a bad file is refused when it is loaded.
/// The work for the whole file is bounded: slow rules are evaluated at fewer inputs, and never refused for it.
void requireOverridesToEvaluate(const Rulebook& book);

/// Inputs that cover a rule's domain: all of it where that is small, otherwise its ends, breakpoints and a fixed
/// spread between them.
std::vector<std::vector<Number>> sampleInputs(const Rule& rule);

} // namespace tower
