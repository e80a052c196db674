#pragma once

#include "models/formula/trace.h"

#include <span>

namespace tower {

/// Rules that call rules could multiply the work without end, so one evaluation is bounded.
inline constexpr int maxEvaluationSteps = 20000;
inline constexpr int maxEvaluationDepth = 1200;

/// Halves says how `round` treats an exact half. The game rounds it to the even number.
enum class Halves { ToEven, Up, Down };

/// The arguments follow the order of formula.variables. With a trace, every step is recorded in it.
/// It checks the thread's current Progress, and spends from its current WorkBudget.
Number evaluate(const Formula& formula, std::span<const Number> arguments = {}, Trace* trace = nullptr,
                Halves halves = Halves::ToEven);

/// Evaluates one subtree of a formula. The arguments need only cover the variables that it uses.
Number evaluatePart(const Node& part, std::span<const Number> arguments);

} // namespace tower
