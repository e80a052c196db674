#pragma once

#include "models/neutral/plan/openings.h"
#include "models/neutral/schedule/schedule.h"

// Picks the opening after which a size is reached soonest. A late player has thousands of openings, and a schedule
// takes milliseconds, so this is a branch and bound. An opening drops out as soon as one of three ever tighter and
// slower bounds shows that it cannot beat the best plan so far: Estimates::log2MostSize(), mostSize() and
// leastSecondsFor(). The least bound of all the openings is the proof.

namespace tower::neutral {

struct Race {
    const Estimates& estimates;
    const Openings& openings;
    Number size;
    /// A plan that takes longer is of no use. If none is quick enough, the result may be any plan.
    std::optional<Number> mostSeconds;
};

/// Returns the quickest plan found. `direct` is the plan without a reset, which wins a tie. It may be left empty if
/// it is known to take longer than `mostSeconds`.
Schedule raceOpenings(const Race& race, Schedule direct, const Progress& progress);

/// Raises `known` to a bound on the size that any opening reaches in the time. The result is only exact enough to
/// tell which of the rising `sizes` are out of reach.
Number mostSizeOfOpenings(const Estimates& estimates, const Openings& openings, const Number& seconds,
                          const std::vector<Number>& sizes, Number known);

} // namespace tower::neutral
