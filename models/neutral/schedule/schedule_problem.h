#pragma once

#include "models/neutral/neutral_inputs.h"

#include <vector>

namespace tower {

/// Resources come in at a steady income, and the sphere is to reach a size as soon as it can.
struct ScheduleProblem {
    NeutralState state;
    Number resources;
    Number income;
    Number size;

    Number growthNeeded() const { return size - state.sphere; }
};

/// Brings a tier to a level, all at once and as soon as that is affordable.
struct LevelRun {
    int tier = 0;
    qint64 level = 0;

    bool operator==(const LevelRun&) const = default;
};

using LevelRuns = std::vector<LevelRun>;

} // namespace tower
