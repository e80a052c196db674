#pragma once

#include "models/formula/notation.h"
#include "models/neutral/plan/instructions.h"

namespace tower::neutral {

/// Returns words such as "3 in Production, 57 in Max level".
QString splitWords(Points split);
/// Returns words such as "Purer to level 500".
QString batchWords(const LevelBatch& batch);
/// Returns words such as "Max everything and prestige into Production, 20 times".
QString instructionWords(const Instruction& instruction);
/// Returns words such as "+40% damage" or "30 prestiges".
QString goalWords(const RulebookPtr& book, const Plan& plan, const NumberFormat& format);
/// Describes the cheapest next level, the resources lacking and the wait for them. The text is empty at all caps.
QString nextLevelWords(const RulebookPtr& book, const ScheduleProblem& problem, const NumberFormat& format);

/// Explains how plans are found, and how close this one is to the best.
Derivation planMethod(const Rulebook& book, const Plan& plan);

} // namespace tower::neutral
