// A trace records the value of every node during one evaluation, so that "Why?" can show the calculation as one
// would write it by hand. For round(d*0.38 + 1) at d = 25, workedSteps gives:
//
//   round(25 × 0.38 + 1)
//   round(9.5 + 1)
//   round(10.5)
//   10
//
// Each node has a height: 0 for a number or a variable, and otherwise one more than its highest operand. Line k,
// counted from 0, writes every node of height k or less as its value.
#pragma once

#include "models/formula/formula.h"

#include <unordered_map>

namespace tower {

/// A Trace points into the formula, so the formula must outlive it.
struct Trace {
    const Formula* formula = nullptr;
    std::vector<Number> arguments;
    Number value;
    /// This holds only the nodes that were evaluated, so a branch that was not taken is absent.
    std::unordered_map<const Node*, Number> values;
    /// These are the traces of the rules that the formula called, in order.
    std::vector<Trace> calls;
};

/// Returns the formula with its values put in, and then a line for each stage down to the result. A very deep
/// formula skips stages.
QStringList workedSteps(const Trace& trace);

} // namespace tower
