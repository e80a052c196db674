#pragma once

#include "models/rulebook/rulebook.h"

namespace tower {

/// Throws InputError if rules call each other in a cycle.
void requireNoCycle(const Rulebook& book);

/// Evaluates every rule that an override reaches over its domain, so that a bad file is refused when it is loaded.
/// The work for the whole file is bounded: slow rules are evaluated at fewer inputs, and never refused for it.
void requireOverridesToEvaluate(const Rulebook& book);

/// Returns inputs that cover a rule's domain: all of it if it is small, and otherwise its ends, its breakpoints and
/// values spaced logarithmically between the ends.
std::vector<std::vector<Number>> sampleInputs(const Rule& rule);

} // namespace tower
