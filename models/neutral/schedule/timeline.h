#pragma once

#include "models/neutral/rules/neutral_rules.h"
#include "models/neutral/schedule/schedule_problem.h"

// The rules of a plan, in exact numbers. The searches work in doubles and only propose steps; every time and cost
// that a user sees comes from playing those steps here.
//
// Example: with 1 resource and an income of 2 a second, buying the first two Essencers (1 + 2 = 3) waits 1 s. They
// grow the sphere by 0.2 a second, so it reaches size 10 at 1 + 10 / 0.2 = 51 s.

namespace tower::neutral {

enum class Action { Buy, Prestige, Respec };

struct Step {
    Action action = Action::Buy;
    /// A purchase raises a tier from the level `from`.
    LevelBatch batch = {};
    qint64 from = 0;
    /// The player has finished the step before at this time, and holds these resources.
    Number readyAt = {};
    Number held = {};
    /// The step is taken at this time, when the sphere has this size.
    Number seconds = {};
    Number sphere = {};
    Number cost = {};
    /// These are the levels, the points and the rate after the step.
    Levels levels = {};
    Points points = {};
    Number rate = {};
};

class Timeline {
public:
    Timeline(const NeutralRules& rules, ScheduleProblem start);

    /// Returns what is left of the problem after the steps so far.
    const ScheduleProblem& now() const { return m_now; }
    const std::vector<Step>& steps() const { return m_steps; }
    /// Returns when the sphere has this size if no more steps are taken, or nothing if that is never.
    std::optional<Number> timeOfSize(const Number& size) const;

    /// Waits until the batch can be paid, and buys it. Returns false, changing nothing, if that is never, or if the
    /// sphere has the size `unlessReached` by then.
    bool buy(const TierPrices& prices, const LevelBatch& batch, const std::optional<Number>& unlessReached = {});
    /// Waits for the fee and for a sphere of `size`, and prestiges. Returns false if the wait never ends. Where a
    /// prestige needs all caps, the caller buys them first.
    bool prestige(Points after, const Number& size = 0);
    void respec(Points after);

private:
    Step stepAfter(const Number& wait, const Number& cost);
    void reset(Step step, Points after);

    const NeutralRules* m_rules;
    ScheduleProblem m_now;
    PerTier<Number> m_tierRates;
    Number m_rate;
    std::vector<Step> m_steps;
};

} // namespace tower::neutral
