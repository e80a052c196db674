#pragma once

#include "models/formula/formula.h"

#include <unordered_map>

namespace tower {

/// What one evaluation did. It points into the formula, and is valid as long as that is.
struct Trace {
    const Formula* formula = nullptr;
    std::vector<Number> arguments;
    Number value;
    /// Holds only the nodes that were evaluated, so not the branches passed over.
    std::unordered_map<const Node*, Number> values;
    std::vector<Trace> calls;
};

/// The formula with its values put in, then reduced one layer a line down to the result.
QStringList workedSteps(const Trace& trace);

} // namespace tower
