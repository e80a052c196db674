#pragma once

#include "models/neutral/neutral_inputs.h"

namespace tower::neutral {

/// Resources come in at a steady income, and the sphere is to reach a size as soon as it can.
struct ScheduleProblem {
    NeutralState state;
    Number resources;
    Number income;
    Number size;
    /// The player looks in at every multiple of this time, counted from the start of the plan. With 0 the player is
    /// always there.
    Number visitSeconds = {};
    /// The problem starts this many seconds into the plan, at a moment when the player is there.
    Number elapsed = {};

    Number growthNeeded() const { return size - state.sphere; }
    /// Lengthens a wait to the first moment from then on at which the player is there.
    Number untilVisit(const Number& wait) const;
    /// Returns the wait until the player can pay a cost, or nothing if that is never.
    std::optional<Number> waitToPay(const Number& cost) const;
    /// Returns the most that the player can have spent before a wait is over.
    Number budgetBefore(const Number& wait) const;
};

} // namespace tower::neutral
