#pragma once

#include "models/neutral/plan/plan.h"

// What becomes of the player's figures as they follow a plan and as time passes. Times of day are in seconds since
// 1970.

namespace tower::neutral {

/// Returns the seconds since the figures were true, or 0 if that time is not known.
qint64 secondsSince(const NeutralInputs& inputs, qint64 now);
/// Returns the figures that the player should have by now, if they have bought nothing.
NeutralInputs caughtUp(const NeutralRules& rules, const NeutralInputs& inputs, qint64 now);
/// Returns the figures once the plan's next instructions are done, or with none left once its goal is reached. A
/// player who is late has earned more meanwhile. For one who is early, the figures move on to the due time.
NeutralInputs afterNextStep(const NeutralRules& rules, const Plan& plan, const NeutralInputs& inputs, qint64 now);

} // namespace tower::neutral
