#pragma once

#include "models/neutral/plan/plan.h"

#include <span>

namespace tower::neutral {

/// Steps of a plan that a person takes as one, such as "Max everything and prestige into Production, 20 times".
struct Instruction {
    Action action = Action::Buy;
    /// The steps are a part of the plan's.
    std::span<const Step> steps;
    /// The player has these points before it.
    Points before = {};

    /// Returns the steps of its first round, which is all of it unless it repeats.
    std::span<const Step> firstRound() const;
    /// Returns when the first round can be done.
    const Number& seconds() const { return firstRound().back().seconds; }
    int rounds() const { return static_cast<int>(std::ranges::count(steps, action, &Step::action)); }
    bool takesMaxLevel() const { return steps.back().points.maxLevel > before.maxLevel; }
};

/// Joins the purchases that a prestige needs with that prestige, and a run of prestiges into the same bonus.
std::vector<Instruction> instructionsOf(const Plan& plan);
/// Makes an instruction of each step.
std::vector<Instruction> singleStepsOf(const Plan& plan);
/// Returns the instructions that one press of "Done" stands for: a reset, or the purchases due at the same moment.
std::span<const Instruction> nextInstructions(const std::vector<Instruction>& instructions);
Number costOf(std::span<const Step> steps);

struct Due {
    Number seconds;
    /// This is empty for the moment at which the goal is reached.
    std::optional<Instruction> instruction = {};
};

/// Returns the first moment after `seconds` at which the player has something to do, or else reaches the goal.
std::optional<Due> nextDueAfter(const Plan& plan, const Number& seconds);

} // namespace tower::neutral
