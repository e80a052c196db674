#pragma once

#include "models/neutral/rules/sphere_rewards.h"
#include "models/neutral/schedule/schedule.h"

namespace tower::neutral {

/// The one answer behind every page and command that gives advice on Neutral: a goal, and the quickest way to it.
struct Plan {
    enum class Status {
        Underway,
        /// The player has what they asked for.
        Reached,
        /// The goal was left to us, and the player has every reward.
        Finished,
    };

    Status status = Status::Underway;
    /// The plan starts from here. The size is the goal, unless that is a number of prestiges.
    ScheduleProblem start;
    /// A prestige is taken to need this size, or with 0 all caps.
    Number prestigeSize = {};
    std::optional<int> prestiges = {};
    std::optional<SphereReward> reward = {};
    /// The reward was chosen as the furthest within the player's hours.
    bool isFurthest = false;
    Schedule schedule = {};

    bool hasResets() const { return schedule.count(Action::Buy) < std::ssize(schedule.steps); }
    Points finalPoints() const {
        return schedule.steps.empty() ? start.state.points : schedule.steps.back().points;
    }
};

using PlanPtr = std::shared_ptr<const Plan>;

/// Times count from the moment of the inputs. The last few plans are kept, so asking again costs nothing.
PlanPtr planFor(const RulebookPtr& book, const NeutralInputs& inputs, Progress& progress);

/// Returns the inputs with the goal fixed to that of the plan, for a comparison under other terms.
NeutralInputs aimedAt(const Plan& plan, NeutralInputs inputs);

} // namespace tower::neutral
