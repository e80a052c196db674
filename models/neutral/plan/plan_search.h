#pragma once

#include "models/neutral/plan/openings.h"
#include "models/neutral/schedule/schedule.h"

#include <span>

// The search for the quickest plan over purchases, prestiges and respecs. Its only test of a step is whether the
// goal comes sooner.
//
// A plan is an opening (openings.h) and then a schedule (schedule.h). This class finds the openings that a goal
// allows, and opening_race.h picks the best of them.
//
// Example: a player with 30 points in Production has every tier at its cap, and needs 7.4 hours of waiting for
// the goal. A prestige and a respec take 120 s, and after them the goal is 17 s away, so that plan takes 137 s. It
// rules out every opening of three resets or more, since those alone take 180 s.

namespace tower::neutral {

class PlanSearch {
public:
    /// The problem's size is not used. Throws InputError if the state is not valid under the rules.
    PlanSearch(const RulebookPtr& book, const ScheduleProblem& problem, AllowedResets resets,
               const Progress& progress);

    Schedule toSize(const Number& size) const;
    /// The plan ends when the last prestige is done. No plan is quicker.
    Schedule toPrestiges(int points) const;

    struct Furthest {
        Number size;
        Schedule schedule;
    };
    /// Returns the largest of the sizes that a plan reaches within the time, if any. The sizes must be rising.
    std::optional<Furthest> furthestWithin(const std::vector<Number>& sizes, const Number& seconds) const;

    /// Returns the plan that buys these batches and has no reset.
    Schedule replay(const Number& size, const LevelBatches& batches) const;

private:
    const PurchasePlanner& planner() const { return m_estimates.planner(m_problem.state.points.total()); }
    ScheduleProblem problemTo(const Number& size) const;
    bool prestigesBySize() const;
    Schedule toPrestigeSize() const;
    std::optional<Timeline> playedToPrestige(std::span<const Step> steps, Points point) const;
    Openings openings(const std::optional<Number>& mostSeconds, int lastPrestige) const;
    Schedule withPrestigeSizeInBound(Schedule schedule, const Number& size) const;

    RulebookPtr m_book;
    ScheduleProblem m_problem;
    AllowedResets m_resets;
    const Progress& m_progress;
    Estimates m_estimates;
    mutable std::optional<Schedule> m_toPrestigeSize;
};

} // namespace tower::neutral
