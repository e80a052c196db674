#pragma once

#include "models/neutral/neutral_inputs.h"

namespace tower::neutral {

/// Resources come in at a steady income, and the sphere is to reach a size as soon as it can.
struct ScheduleProblem {
    NeutralState state;
    Number resources;
    Number income;
    Number size;

    Number growthNeeded() const { return size - state.sphere; }
};

} // namespace tower::neutral
